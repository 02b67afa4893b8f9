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

/** Its diameter is 3, but the red tile is never more than one move from home. */
export const ONE_RED = {
  name: "One red",
  colors: "RGG",
  moves: [
    { name: "A", cycles: "(1 2)" },
    { name: "B", cycles: "(1 3)" },
  ],
};
