// Keyboard shortcuts. A key presses the button that names it in `aria-keyshortcuts`.

import { takeBrush } from "./actions.js";

export function connectShortcuts() {
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") return takeBrush("");
    const withCommandKey = event.ctrlKey || event.metaKey || event.altKey;
    // Many layouts need AltGr for brackets, and Windows reports it as Ctrl and Alt.
    if (withCommandKey && !event.getModifierState("AltGraph")) return;
    if (event.target instanceof Element && usesKey(event.target, event.key)) return;
    const buttons = [...document.querySelectorAll("button")];
    const pressed =
      buttons.find((one) => one.ariaKeyShortcuts === `Shift+${event.key}`) ??
      buttons.find((one) => one.ariaKeyShortcuts?.toLowerCase() === event.key.toLowerCase());
    if (!pressed) return;
    event.preventDefault();
    pressed.click();
  });
}

/**
 * @param {Element} focused
 * @param {string} key
 */
function usesKey(focused, key) {
  if (focused.matches("[type=range]")) return key.startsWith("Arrow");
  return focused.matches("textarea, [type=number]");
}
