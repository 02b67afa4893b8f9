// Puzzle files at the edges of what the page must draw.

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** 55 moves with long names, on few enough cells for a small tree. */
export const MANY_MOVES = {
  name: "Many moves",
  moves: arrangements(upTo(5))
    .slice(1, 56)
    .map((result) => ({ name: `To_${result.join("")}`, result })),
};

function arrangements(tiles) {
  if (tiles.length === 1) return [tiles];
  return tiles.flatMap((tile, at) => arrangements(tiles.toSpliced(at, 1)).map((r) => [tile, ...r]));
}

/** One move, which turns wheels of these sizes. It comes round at their least common multiple. */
export function wheels(...sizes) {
  const result = [];
  for (const size of sizes) result.push(...upTo(size).map((at) => result.length + (at % size) + 1));
  return { name: "Wheels", moves: [{ name: "T", result }] };
}

/** Goals in numbers: a row of five that is sorted either way round. */
export const EITHER_WAY = {
  name: "Either way",
  goals: ["12345", "54321"],
  moves: [1, 2, 3, 4].map((cell) => ({ name: `S${cell}`, cycles: `(${cell} ${cell + 1})` })),
};

/** Its diameter is 6, but no board is more than 3 moves from sorted one way round or the other. */
export const TURNABLE = {
  name: "Turnable",
  moves: [1, 2, 3].map((cell) => ({ name: `S${cell}`, cycles: `(${cell} ${cell + 1})` })),
  rotations: [{ name: "x", result: "4321" }],
};

/** From docs/puzzles.md: two goals, in any colours. */
export const STRIPES = {
  name: "Stripes",
  layout: "123/456/789",
  colors: "RRR/GGG/BBB",
  goals: ["RRR/GGG/BBB", "RGB/RGB/RGB"],
  any_colors: true,
  moves: ["1 2 3", "4 5 6", "7 8 9", "1 4 7", "2 5 8", "3 6 9"].map((cells, at) => ({
    name: "ABCDEF"[at],
    cycles: `(${cells})`,
  })),
};

/** Swaps among 11 cells, some of whose names begin with another's. The colours keep it small. */
export function numberedMoves(stem, count) {
  const pairs = upTo(11).flatMap((last) => upTo(last - 1).map((first) => `(${first} ${last})`));
  const moves = pairs.slice(-count).map((cycles, at) => ({ name: `${stem}${at + 1}`, cycles }));
  return { name: stem, colors: "RRRRRGGGGGG", colors_only: true, moves };
}

/** Tiles in colours, which jump as a knight does round a gap. */
export const KNIGHTS = {
  name: "Knights",
  layout: [
    [1, 2, 3],
    [4, 0, 5],
    [6, 7, 8],
  ],
  colors: "RRGGBBY0",
  moves: [
    [1, 2],
    [2, 1],
    [2, -1],
    [1, -2],
    [-1, -2],
    [-2, -1],
    [-2, 1],
    [-1, 2],
  ].map((slide, at) => ({ name: "ABCDEFGH"[at], slide })),
};
