// A button for each move, with its keys and, where there is room, a picture of what it does.

/** @import { Move } from "./puzzle.js" */
import { boardView } from "./board.js";
import { button, element } from "./dom.js";
import { puzzle, slides } from "./puzzle.js";
import { afterMoves, sorted } from "./tiles.js";

const MOST_PICTURES = 9;
const MOST_CELLS_IN_A_PICTURE = 12;

/** @type {Record<string, [string, string] | undefined>} The key and the sign of a slide. */
const ARROWS = {
  "-1,0": ["ArrowUp", "↑"],
  "1,0": ["ArrowDown", "↓"],
  "0,-1": ["ArrowLeft", "←"],
  "0,1": ["ArrowRight", "→"],
};

/**
 * A name of one character is its own key. A longer one has its last digit, if no other ends so.
 * @param {HTMLElement} box
 * @param {(move: Move) => void} onMove
 */
export function addMoveButtons(box, onMove) {
  const names = puzzle.moves.map(({ name }) => name);
  const pictured = names.length <= MOST_PICTURES && sorted().length <= MOST_CELLS_IN_A_PICTURE;
  return puzzle.moves.map((move, index) => {
    const { name } = move;
    const last = name.slice(-1);
    const ownsDigit = /\d/.test(last) && names.filter((one) => one.endsWith(last)).length === 1;
    const key = name.length === 1 || ownsDigit ? last : "";
    const [arrowKey, arrow] = ARROWS[String(move.slide)] ?? [];
    const made = button("move", () => onMove(move), arrow ? `${name} ${arrow}` : name);
    made.ariaLabel = `Move ${name}`;
    const needsShift = key !== key.toLowerCase() && names.includes(name.toLowerCase());
    made.ariaKeyShortcuts = [needsShift ? `Shift+${key}` : key, arrowKey].join(" ").trim() || null;
    if (pictured && !slides()) {
      const picture = made.appendChild(element("span", "plain"));
      picture.title = `What ${name} makes of the sorted board`;
      boardView(picture)(afterMoves(sorted(), [name]));
    }
    if (stem(name) !== stem(names[index - 1] ?? "")) box.append(element("span", "turns"));
    box.lastElementChild?.append(made);
    return made;
  });
}

/**
 * What the turns of one part share, such as U, U2 and U'. They stay side by side.
 * @param {string} name
 */
function stem(name) {
  return name.replace(/'$/, "").replace(/(\D)2$/, "$1");
}
