// A button for each move, with its key and a picture of what it does to the sorted board.

import { boardView } from "./board.js";
import { button, element, setVariables } from "./dom.js";
import { puzzle } from "./puzzle.js";
import { afterMoves, sorted } from "./tiles.js";

const FEW_MOVES = 9;
const MOST_CELLS_IN_A_PICTURE = 12;

/**
 * A name of one character is its own key. Longer names share out the digits, `F2` preferring 2.
 * @param {HTMLElement} box
 * @param {(name: string) => void} onMove
 */
export function addMoveButtons(box, onMove) {
  const names = puzzle.moves.map(({ name }) => name);
  const pictured = names.length <= FEW_MOVES && sorted().length <= MOST_CELLS_IN_A_PICTURE;
  const freeDigits = new Set([..."1234567890"].filter((digit) => !names.includes(digit)));
  /** @param {string} name */
  const takeDigit = (name) => [name.slice(-1), ...freeDigits].find((key) => freeDigits.delete(key));
  const buttons = names.map((name) => {
    const key = name.length === 1 ? name : takeDigit(name);
    const label = element("span", "move-name", element(key === name ? "kbd" : "span", "", name));
    if (key && key !== name) label.append(" ", element("kbd", "digit", key));
    const made = button("move", () => onMove(name), label);
    made.ariaLabel = `Move ${name}`;
    const needsShift = key !== key?.toLowerCase() && names.includes(name.toLowerCase());
    made.ariaKeyShortcuts = needsShift ? `Shift+${key}` : (key ?? null);
    made.dataset.move = name;
    if (pictured) {
      const picture = element("span", "plain");
      picture.title = `What ${name} makes of the sorted board`;
      boardView(picture)({ tiles: afterMoves(sorted(), [name]) });
      made.append(picture);
    }
    return made;
  });
  box.classList.toggle("many", names.length > FEW_MOVES);
  // Turns of one part, such as U, U2 and U', stay in one row.
  const turns = names.filter((name) => name.startsWith(names[0])).length;
  if (turns > 1 && names.length % turns === 0 && !pictured) {
    box.classList.add("grouped");
    setVariables(box, { across: names.length > turns * 3 ? turns * 2 : turns });
  }
  box.append(...buttons);
  return buttons;
}
