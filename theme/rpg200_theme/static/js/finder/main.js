/** The home page: ties the search box, the questions and the URL to the results. */
/** @import { Place, Search } from "./address.js" */
/** @import { Answer } from "./finder.js" */
/** @import { Choice, Table } from "./table.d.ts" */

import { ROOT, find } from "../dom.js";
import { readPlace, readSearch, writePlace, writeSearch } from "./address.js";
import { isChosen, withChoice, withoutChoice } from "./choices.js";
import { Highlighter } from "./excerpt.js";
import { maskOf, memberOf, settle } from "./filters.js";
import { Finder } from "./finder.js";
import { Index, LoadError } from "./index.js";
import { readQuery } from "./query.js";
import { Questions } from "./questions.js";
import { Results } from "./results.js";
import { Summary } from "./summary.js";

const FIRST_PAGE = 12;
const NEXT_PAGE = 24;
/** The results count as shown once this many are whole. Their cards take one round trip. */
const FIRST_SCREEN = 5;
const SCROLL_REST_MS = 150;

if (!("lunr" in globalThis)) throw new Error("lunr did not load");

const source = find("#search-table");
/** @type {Table} */
const table = JSON.parse(source.textContent ?? "");
/** @type {HTMLInputElement} */
const box = find("#q");
const list = find("#results");
const shelf = find("#shelf");

const index = new Index(table, new URL(source.dataset.folder ?? "", ROOT));
const finder = new Finder(index);
const results = new Results(list, index, [...shelf.querySelectorAll("li")]);
const questions = new Questions(find("#questions"), table, toggle);
const summary = new Summary(table, (text, chosen) => go({ text, chosen }));

/** @type {Search} */
let search = { text: "", chosen: [] };
/** @type {Answer | undefined} */
let answer;
/** @type {Highlighter | null} */
let marks = null;
let shown = FIRST_PAGE;
let latest = 0;
let isTyping = false;

/**
 * Shows the current search. A newer call makes an older one give up.
 * @param {Place} [place] where the reader was, on coming back
 */
async function refresh(place) {
  const turn = ++latest;
  list.setAttribute("aria-busy", "true");
  const found = await finder.find(search.text, search.chosen);
  if (turn !== latest) return;

  const { boosts, failure } = found.matches;
  if (found.matches !== answer?.matches) marks = boosts.size ? new Highlighter(index, boosts) : null;
  const rows = results.show(found.games.slice(0, shown), marks);
  list.dataset.count = String(found.games.length);
  find("#more").hidden = found.games.length <= shown;
  summary.update(found, Boolean(answer));
  questions.update(found);
  answer = found;
  shelf.remove();
  document.documentElement.dataset.finder = "ready";

  // The old scroll position is right only once every row above it has its height.
  const early = await firstFailure(place?.scroll ? rows : rows.slice(0, FIRST_SCREEN));
  if (turn !== latest) return;
  summary.showFailure(failure ?? early);
  if (place) scrollTo(0, place.scroll);
  list.setAttribute("aria-busy", "false");
  const late = await firstFailure(rows);
  if (turn === latest && late) summary.showFailure(late);
}

/** @param {Promise<void>[]} rows */
async function firstFailure(rows) {
  const failed = (await Promise.allSettled(rows)).find((row) => row.status === "rejected");
  if (failed && !(failed.reason instanceof LoadError)) throw failed.reason;
  return /** @type {LoadError | undefined} */ (failed?.reason);
}

function rememberPlace() {
  if (list.ariaBusy === "false") writePlace({ shown, scroll: scrollY, opened: questions.opened });
}

/**
 * @param {Search} next
 * @param {boolean} typed a run of keystrokes is one step of the history
 */
function go(next, typed = false) {
  const isNewStep = !(typed && isTyping);
  if (isNewStep) rememberPlace();
  isTyping = typed;
  search = next;
  shown = FIRST_PAGE;
  if (!typed) box.value = next.text;
  writeSearch(next, isNewStep);
  refresh();
}

/**
 * Typed filters leave the box and join the chosen ones, or they would overrule the tap.
 * @param {Choice} choice
 */
function toggle(choice) {
  const { words, choices: typed } = readQuery(search.text, table.phrases);
  const choices = settle(table, [...search.chosen, ...typed]);
  go({
    text: typed.length ? words.join(" ") : search.text,
    chosen: isChosen(choices, choice) ? withoutChoice(choices, choice) : withChoice(table, choices, choice),
  });
}

function followAddress() {
  const { text, chosen } = readSearch();
  const place = readPlace();
  search = { text, chosen: settle(table, chosen) };
  box.value = text;
  isTyping = false;
  shown = place?.shown ?? FIRST_PAGE;
  questions.open(place?.opened);
  refresh(place);
}

box.addEventListener("input", () => go({ ...search, text: box.value }, true));
find("#search").addEventListener("submit", (event) => {
  event.preventDefault();
  isTyping = false;
  if (matchMedia("(pointer: coarse)").matches) box.blur(); // the keyboard hides the results
});
find("#more").addEventListener("click", async () => {
  const firstNew = shown;
  shown += NEXT_PAGE;
  await refresh();
  list.children[firstNew]?.querySelector("a")?.focus({ preventScroll: true });
});
find("#pick").addEventListener("click", () => {
  const found = answer?.games ?? [];
  const isOnlyPicture = memberOf(maskOf(table.sets.needs.unknown ?? "0"));
  const games = found.every(isOnlyPicture) ? found : found.filter((game) => !isOnlyPicture(game));
  if (games.length) location.assign(results.address(games[Math.floor(Math.random() * games.length)]));
});
find("#retry").addEventListener("click", () => {
  if (find("#failure").dataset.cause === "gone") location.reload();
  else refresh();
});

let scrollRest = 0;
addEventListener("scroll", () => {
  clearTimeout(scrollRest);
  scrollRest = setTimeout(rememberPlace, SCROLL_REST_MS);
});
addEventListener("click", ({ target }) => /** @type {Element} */ (target).closest("a, #pick") && rememberPlace(), true);
addEventListener("online", () => refresh());
// Following a link within the page, such as the skip link, is also a step of the history.
addEventListener("popstate", () => (readPlace() || !location.hash) && followAddress());
history.scrollRestoration = "manual";

document.documentElement.dataset.finderStarted = "";
const typedEarly = box.value;
followAddress();
if (typedEarly && !location.search && !readPlace()) go({ text: typedEarly, chosen: [] });
