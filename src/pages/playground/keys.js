// Keyboard shortcuts. A key presses the button in this view that names it in `aria-keyshortcuts`.

import { takeBrush } from "./actions.js";

export function connectShortcuts() {
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") return takeBrush("");
    const withCommandKey = event.ctrlKey || event.metaKey || event.altKey;
    // Many layouts need AltGr for brackets, and Windows reports it as Ctrl and Alt.
    if (withCommandKey && !event.getModifierState("AltGraph")) return;
    const takers = event.key.startsWith("Arrow") ? "textarea, [type=range]" : "textarea";
    if (event.target instanceof Element && event.target.matches(takers)) return;
    const key = event.key.toLowerCase();
    const pressed = (key !== event.key && buttonFor(`shift+${key}`)) || buttonFor(key);
    if (!pressed) return;
    event.preventDefault();
    pressed.click();
  });
}

/** @param {string} key In lower case. */
function buttonFor(key) {
  const shown = [...document.querySelectorAll("button")].filter((one) => one.offsetParent);
  return shown.find((one) => one.ariaKeyShortcuts?.toLowerCase().split(" ").includes(key));
}
