// Keyboard shortcuts. A key presses the button that names it in `aria-keyshortcuts`.

export function connectShortcuts() {
  document.addEventListener("keydown", (event) => {
    const withCommandKey = event.ctrlKey || event.metaKey || event.altKey;
    // Many layouts need AltGr for brackets, and Windows reports it as Ctrl and Alt.
    if (withCommandKey && !event.getModifierState("AltGraph")) return;
    if (event.target instanceof HTMLInputElement) return;
    const pressed = [...document.querySelectorAll("button")].find(
      (candidate) => candidate.ariaKeyShortcuts?.toLowerCase() === event.key.toLowerCase(),
    );
    if (!pressed || pressed.closest("[hidden]")) return;
    event.preventDefault();
    pressed.click();
  });
}
