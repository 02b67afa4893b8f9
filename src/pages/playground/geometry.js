// Where a layout's cells are drawn, and in what shape. All of it follows from the layout alone.

/**
 * @typedef {object} Place
 * @property {number} cell
 * @property {number} x
 * @property {number} y
 * @property {string} [shape] One of those in shapes.css. With none, the tile is a square.
 */

const LONGEST_SINGLE_ROW = 12;
const FEWEST_FACES = 3;
/** In cells. */
const GAP_BETWEEN_FACES = 0.25;

/** Faces whose tiles are not squares, by the columns that each of their rows fills. */
const SHAPES = new Map([
  ["02/1/02", "top-left top-right diamond bottom-left bottom-right"],
  ["2/123/01234", "up up down up up down up down up"],
  ["01234/123/2", "down up down up down down up down down"],
]);

/**
 * The places in cell order, face by face. Most puzzles are one face.
 * @param {number[][]} layout
 */
export function facesOf(layout) {
  const places = gridOf(layout);
  if (!layout.flat().includes(0)) return [places];
  // Faces are equal runs of the cell order, each with a box of its own.
  for (let count = FEWEST_FACES; count < places.length; count++) {
    const size = places.length / count;
    if (!Number.isInteger(size)) continue;
    const faces = Array.from({ length: count }, (_, at) =>
      places.slice(at * size, (at + 1) * size),
    );
    if (faces.every((face) => standsAlone(face, places))) return faces.map(shapedAndSetApart);
  }
  return [places];
}

/**
 * A long single row is folded, like a line of text.
 * @param {number[][]} layout
 * @returns {Place[]}
 */
function gridOf(layout) {
  const folds = layout.length === 1 ? Math.ceil(layout[0].length / LONGEST_SINGLE_ROW) : 1;
  const width = Math.ceil(layout[0].length / folds);
  return layout
    .flat()
    .map((cell, index) => ({ cell, x: index % width, y: Math.floor(index / width) }))
    .filter(({ cell }) => cell > 0)
    .sort((a, b) => a.cell - b.cell);
}

/** @param {Place[]} places */
export function boxAround(places) {
  const [across, down] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const [left, top] = [Math.min(...across), Math.min(...down)];
  return { left, top, right: Math.max(...across) + 1, bottom: Math.max(...down) + 1 };
}

/**
 * @param {Place[]} face
 * @param {Place[]} places
 */
function standsAlone(face, places) {
  const { left, top, right, bottom } = boxAround(face);
  const inside = places.filter(({ x, y }) => x >= left && x < right && y >= top && y < bottom);
  return right - left > 1 && bottom - top > 1 && inside.length === face.length;
}

/**
 * @param {Place[]} face
 * @returns {Place[]}
 */
function shapedAndSetApart(face) {
  const { left, top, right, bottom } = boxAround(face);
  const outline = face.map(({ x, y }, at) => `${y > face[at - 1]?.y ? "/" : ""}${x - left}`);
  const shapes = SHAPES.get(outline.join(""))?.split(" ");
  return face.map(({ cell, x, y }, at) => ({
    cell,
    x: x + (GAP_BETWEEN_FACES * left) / (right - left),
    y: y + (GAP_BETWEEN_FACES * top) / (bottom - top),
    shape: shapes?.[at],
  }));
}

/**
 * How the cell order runs.
 * @param {number[][]} layout
 */
export function cellOrder(layout) {
  /** @param {number[]} cells */
  const inOrder = (cells) => cells.every((cell, index) => cell === index + 1);
  if (inOrder(layout.flat())) return "reading";
  const isRing = layout.length === 2 && inOrder([...layout[0], ...layout[1].toReversed()]);
  return isRing ? "clockwise" : "numbered";
}
