// How the text fields take keys and pastes. What they do depends only on the text at hand.
// They are textareas, since an input would run pasted lines together and change their meaning.

import { byId, fieldById, setValue } from "./dom.js";
import { asRows, tileCount } from "./notation.js";
import { sorted } from "./tiles.js";

/** What a keyboard types in one go: a character, or one move such as F2. */
const ONE_KEY = /^\s*(\p{L}\d*['’]?|.)?\s*$/u;

/**
 * @param {string} id
 * @param {(text: string, isPasted?: boolean) => void} onText
 */
export function connectField(id, onText, holdsBoard = false) {
  const field = fieldById(id);
  const report = (isPasted = false) => {
    field.removeAttribute("rows");
    onText(field.value, isPasted);
  };
  field.addEventListener("input", ({ inputType }) => report(inputType === "insertFromPaste"));
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const { text, lacksRows } = asRows(field.value);
    if (holdsBoard && lacksRows) onText(`${text}/`);
    else field.form?.requestSubmit();
  });
  // Whole text takes the place of the old. Joined, two scrambles would read as a third.
  const isWhole = (text = "") => !holdsBoard || tileCount(text) >= sorted().length;
  const replaceIfWhole = (/** @type {Event} */ event, text = "") => {
    if (ONE_KEY.test(text) || !isWhole(text)) return;
    event.preventDefault();
    field.value = text;
    report(true);
  };
  // A paste that shows its text in time is left to the browser, which can then undo it.
  field.addEventListener("paste", ({ clipboardData }) => {
    if (isWhole(clipboardData?.getData("text"))) field.select();
  });
  // A phone's keyboard sends its clipboard as it sends keys, with no paste event.
  let isDragged = false;
  field.addEventListener("beforeinput", (event) => {
    const isAllSelected = field.selectionStart === 0 && field.selectionEnd === field.value.length;
    /** @type {Record<string, boolean>} */
    const joins = { insertText: true, insertFromPaste: !isAllSelected, insertFromDrop: !isDragged };
    const text = event.data ?? event.dataTransfer?.getData("text");
    if (joins[event.inputType]) replaceIfWhole(event, text);
  });
  // Such a keyboard also composes what is typed, but only a word at a time.
  field.addEventListener("compositionend", (event) => {
    if (/\S\s+\S/.test(event.data)) replaceIfWhole(event, event.data);
  });
  for (const type of ["dragstart", "dragend"]) {
    field.addEventListener(type, () => {
      isDragged = type === "dragstart";
    });
  }
  field.addEventListener("blur", () => {
    if (document.activeElement === field) return;
    // The field and the document both keep a selection, which a tap would bring back. A new value
    // drops the first. To set it would take the focus back, before Safari 18.4 (WebKit bug 224425).
    const { value } = field;
    field.value = "";
    field.value = value;
    getSelection()?.removeAllRanges();
  });
  return field;
}

/**
 * A field grows to show every line. Only an edit shrinks it, or a button would move in a press.
 * @param {string} id
 * @param {string} text
 */
export function showInField(id, text) {
  setValue(id, text);
  const field = /** @type {HTMLTextAreaElement} */ (byId(id));
  field.rows = Math.max(field.rows, text.split("\n").length);
}

/** Tab selects a field's text, as it does in an input. No other way into a field does. */
export function selectOnTab() {
  /** @param {Event} event */
  const select = ({ target }) => target instanceof HTMLTextAreaElement && target.select();
  // A focus event does not say what caused it, so this listens only while the key is down.
  addEventListener("keydown", ({ key }) => key === "Tab" && addEventListener("focusin", select));
  for (const end of ["keyup", "blur"]) {
    addEventListener(end, () => removeEventListener("focusin", select));
  }
}
