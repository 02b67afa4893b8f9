// The link and the curl commands that match the page, and their copy buttons.

/** @import { Question } from "./api.js" */
import { byId } from "./dom.js";

/**
 * A move's name may hold an apostrophe.
 * @param {string} text
 */
function shellQuoted(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/**
 * @param {string} route
 * @param {object} body
 */
function curlCommand(route, body) {
  const url = new URL(route, location.origin + location.pathname);
  return `curl -d ${shellQuoted(JSON.stringify(body))} ${shellQuoted(url.href)}`;
}

/**
 * @param {Question} question
 * @param {string} moves
 * @param {string} link
 */
export function showSnippets(question, moves, link) {
  byId("solve-command").textContent = curlCommand("solve", question);
  byId("verify-command").textContent = curlCommand("verify", { ...question, moves });
  byId("verify-snippet").hidden = moves === "";
  byId("link").textContent = link;
  byId("copied").textContent = "";
}

export function connectCopyButtons() {
  for (const copier of byId("share").querySelectorAll("button")) {
    copier.addEventListener("click", () => copy(byId(copier.dataset.copies ?? "")));
  }
}

/** @param {HTMLElement} snippet */
async function copy(snippet) {
  try {
    await navigator.clipboard.writeText(snippet.textContent);
    byId("copied").textContent = "Copied.";
  } catch {
    // A page served over plain HTTP, other than from localhost, has no clipboard.
    getSelection()?.selectAllChildren(snippet);
    byId("copied").textContent = "Selected: press Ctrl+C or ⌘C to copy.";
  }
}
