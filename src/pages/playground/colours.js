// The colour of each tile. That of a letter is the same on every board.

/** @import { Tiles } from "./tiles.js" */
import { cellNumbers, inColours } from "./tiles.js";

/** By the tiles that have them. U, F, D and L are a cube's faces: white on top, green in front. */
const COLOURS = {
  R: "#f4655c",
  GF: "#46c46f",
  B: "#5b9bf8",
  YD: "#ffdd3c",
  OL: "#ffa133",
  WU: "#fff",
  P: "#b98af5",
  C: "#4fdbe6",
  M: "#f57ad8",
  K: "#22242c",
  X: "#b9bcc6",
  "?": "var(--well)",
  0: "var(--well)",
};

/** @param {string} tile */
function listedColour(tile) {
  return Object.entries(COLOURS).find(([tiles]) => tiles.includes(tile));
}

/**
 * @param {HTMLElement} painted
 * @param {string} tile
 */
export function paint(painted, tile) {
  const [name] = inColours([tile]);
  // A stride of 7 keeps letters that are neighbours in the alphabet apart in hue.
  const letterShade = ((name.charCodeAt(0) * 7) % 26) / 26;
  const shade = Number(name) ? (Number(name) - 1) / cellNumbers().length : letterShade;
  const colour = listedColour(name)?.[1] ?? `oklch(83% 0.115 ${22 + shade * 350})`;
  painted.dataset.colour = name;
  painted.style.setProperty("--paint", colour);
}

/**
 * A target may name a colour that the start has under its other letter, such as W for U.
 * @param {Tiles} start
 * @param {Tiles} target
 */
export function inLettersOf(start, target) {
  return target.map((tile) => {
    const alike = listedColour(tile)?.[0] ?? "";
    return [tile, ...alike].find((letter) => start.includes(letter)) ?? tile;
  });
}
