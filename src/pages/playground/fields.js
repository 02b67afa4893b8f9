// How the text fields take keys and pastes. What they do depends only on the text at hand.
// They are textareas, since an input would run pasted lines together and change their meaning.

import { fieldById } from "./dom.js";
import { asRows, tileCount } from "./notation.js";
import { sorted } from "./tiles.js";

/**
 * @param {string} id
 * @param {(text: string) => void} onText
 */
export function connectField(id, onText, holdsBoard = false) {
  const field = fieldById(id);
  field.addEventListener("input", () => onText(field.value));
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const { text, lacksRows } = asRows(field.value);
    if (holdsBoard && lacksRows) onText(`${text}/`);
    else field.form?.requestSubmit();
  });
  field.addEventListener("paste", ({ clipboardData }) => {
    const isPart = holdsBoard && tileCount(clipboardData?.getData("text") ?? "") < sorted().length;
    // The paste takes the place of the selection. Joined, two scrambles would read as a third.
    if (!isPart) field.select();
  });
  // A field keeps its selection when it is left, and a tap would bring that back. It is dropped on
  // the way in, since before Safari 18.4 setting a selection takes the focus (WebKit bug 224425).
  let wasLeft = false;
  field.addEventListener("blur", () => {
    wasLeft = document.activeElement !== field;
  });
  field.addEventListener("focus", () => {
    if (wasLeft) field.selectionStart = field.selectionEnd;
  });
  return field;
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
