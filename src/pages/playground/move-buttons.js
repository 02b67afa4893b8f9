// A button for each move, with its key and a picture of what it does to the sorted board.

/** @import { Puzzle } from "./api.js" */
import { BoardView } from "./board.js";
import { button, element } from "./dom.js";

const MOST_MOVES_WITH_PICTURES = 9;

/**
 * A one-letter name is its own key. Longer names share out the digits, `F2` preferring 2.
 * @param {Puzzle} puzzle
 * @param {(name: string) => void} onMove
 */
export function moveButtons({ moves, layout }, onMove) {
  const freeDigits = new Set("1234567890");
  /** @param {string} name */
  const takeDigit = (name) => [name.slice(-1), ...freeDigits].find((key) => freeDigits.delete(key));
  return moves.map(({ name, result }) => {
    const key = name.length === 1 ? name : takeDigit(name);
    const label = element("span", "move-name", element(key === name ? "kbd" : "span", "", name));
    if (key && key !== name) label.append(" ", element("kbd", "", key));
    const made = button("move", () => onMove(name), label);
    made.ariaLabel = `Move ${name}`;
    made.ariaKeyShortcuts = key ?? null;
    made.dataset.move = name;
    if (moves.length <= MOST_MOVES_WITH_PICTURES) {
      const picture = element("span", "plain");
      picture.title = `What ${name} makes of the sorted board`;
      new BoardView(picture, layout).show(result);
      made.append(picture);
    }
    return made;
  });
}
