// The panel with the links and the curl command that match the page.

/** @import { Scene } from "./scene.js" */
import { linkTo } from "./address.js";
import { Refusal } from "./api.js";
import { act, answerIfNew } from "./asking.js";
import { byId, onClick, setText } from "./dom.js";
import { forTheApi, writeMoves } from "./notation.js";
import { answerToBoards, noticeAt, question, state, update } from "./state.js";

const SNIPPETS = {
  level: () => linkTo("play"),
  solution: () => linkTo("solve"),
  command: curlCommand,
};

/** The snippet on show is the one that was copied last. */
let shown = SNIPPETS.command;

export function connectShare() {
  for (const [name, write] of Object.entries(SNIPPETS)) onClick(`copy-${name}`, () => copy(write));
  return (/** @type {Scene} */ { asked, refused }) => {
    if (state.view === "play" && shown === SNIPPETS.solution) shown = SNIPPETS.level;
    setText("snippet", !asked || (refused && shown === SNIPPETS.level) ? "" : shown());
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

/** Solves the boards or, in a game, grades the moves. */
function curlCommand() {
  const moves = writeMoves(answerToBoards()?.moves ?? []);
  const [route, fields] = state.view === "play" ? ["verify", { moves }] : ["solve", {}];
  const body = JSON.stringify({ ...forTheApi(question()), ...fields });
  const url = new URL(route, location.origin + location.pathname);
  return `curl -d ${shellQuoted(body)} ${shellQuoted(url.href)}`;
}

/** @param {() => string} write */
async function copy(write) {
  shown = write;
  const check = async () => {
    await answerIfNew();
    if (write !== SNIPPETS.level || answerToBoards()) return;
    throw new Refusal("A level needs a solution. Change the boards, or press Scramble.");
  };
  const ready = act("Copy", check, { slot: "share" });
  /** @param {string} text */
  const tell = (text) => update({ notice: { slot: "share", text } });
  // Browsers allow a write only during the click, so the clipboard gets a promise of the text.
  const content = ready.then((done) =>
    done ? new Blob([write()], { type: "text/plain" }) : Promise.reject(),
  );
  content.catch(() => {});
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": content })]);
    tell("Copied.");
  } catch {
    if (!(await ready)) return;
    // A page served over plain HTTP, other than from localhost, has no clipboard.
    getSelection()?.selectAllChildren(byId("snippet"));
    tell("The text is selected. Copy it from there.");
  }
}
