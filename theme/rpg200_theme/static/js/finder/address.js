/** Keeps the search in the URL, and the reader's place in it in the history entry. */
/** @import { Choice } from "./table.d.ts" */

/**
 * @typedef {{ text: string, chosen: Choice[] }} Search
 * @typedef {{ shown: number, scroll: number, opened: string[] }} Place
 */

const FORMAT = 1;

/** @returns {Search} with whatever else the URL has among the choices, for `settle` to drop */
export function readSearch() {
  const parameters = new URLSearchParams(location.search);
  return {
    text: parameters.get("q") ?? "",
    chosen: [...parameters].map(([name, value]) => [name, value.trim().toLowerCase()]),
  };
}

/**
 * @param {Search} search
 * @param {boolean} isNewStep whether Back should return to the search before
 */
export function writeSearch({ text, chosen }, isNewStep) {
  const url = new URL(location.pathname, location.href);
  url.search = String(new URLSearchParams(text ? [["q", text], ...chosen] : chosen));
  if (url.href !== location.href) record(isNewStep ? "pushState" : "replaceState", null, url);
}

/** @returns {Place | undefined} */
export function readPlace() {
  return history.state?.format === FORMAT ? history.state : undefined;
}

/** @param {Place} place */
export function writePlace(place) {
  record("replaceState", { format: FORMAT, ...place });
}

/**
 * @param {"pushState" | "replaceState"} method
 * @param {object | null} state
 * @param {URL} [url]
 */
function record(method, state, url) {
  try {
    history[method](state, "", url);
  } catch {
    // Safari refuses more than a hundred of these in a few seconds. The next one catches up.
  }
}
