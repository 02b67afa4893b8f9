// The panel with the link and the curl commands that match the page.

import { currentLink } from "./address.js";
import { act, answerIfNew } from "./asking.js";
import { byId, onClick, setText } from "./dom.js";
import { forTheApi, writeMoves } from "./notation.js";
import { hasDrafts, isAboutTheBoards, noticeAt, question, state, update } from "./state.js";

const SNIPPETS = {
  link: currentLink,
  "solve-command": () => curlCommand("solve"),
  "verify-command": () =>
    curlCommand("verify", { moves: isAboutTheBoards(state.answer) ? writeMoves(state.moves) : "" }),
};

export function connectShare() {
  for (const [id, write] of Object.entries(SNIPPETS)) onClick(`copy-${id}`, () => copy(id, write));
  return () => {
    for (const [id, write] of Object.entries(SNIPPETS)) setText(id, write());
    byId("share").classList.toggle("stale", hasDrafts());
    setText("copied", noticeAt("share"));
  };
}

/**
 * A move's name may hold an apostrophe.
 * @param {string} text
 */
function shellQuoted(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** @param {string} route */
function curlCommand(route, fields = {}) {
  const body = JSON.stringify({ ...forTheApi(question()), ...fields });
  const url = new URL(route, location.origin + location.pathname);
  return `curl -d ${shellQuoted(body)} ${shellQuoted(url.href)}`;
}

/**
 * @param {string} id
 * @param {() => string} write
 */
async function copy(id, write) {
  let text = "";
  const ready = act("Copy", async () => {
    await answerIfNew();
    text = write();
  });
  /** @param {string} text */
  const tell = (text) => update({ notice: { place: "share", text } });
  // Browsers allow a write only during the click, so the clipboard gets a promise of the text.
  const content = ready.then((done) =>
    done ? new Blob([text], { type: "text/plain" }) : Promise.reject(),
  );
  content.catch(() => {});
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": content })]);
    tell("Copied.");
  } catch {
    if (!(await ready)) return;
    // A page served over plain HTTP, other than from localhost, has no clipboard.
    getSelection()?.selectAllChildren(byId(id));
    tell("Selected, for you to copy.");
  }
}
