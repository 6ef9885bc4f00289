/** The home page: ties the search box, the questions and the URL to the results. */
/** @import { Place, Search } from "./address.js" */
/** @import { Answer } from "./finder.js" */
/** @import { Choice, Table } from "./table.d.ts" */

import { ROOT, find } from "../dom.js";
import { readPlace, readSearch, writePlace, writeSearch } from "./address.js";
import { isChosen, withChoice, withoutChoice } from "./choices.js";
import { maskOf, memberOf, settle } from "./filters.js";
import { Finder } from "./finder.js";
import { Index } from "./index.js";
import { readQuery } from "./query.js";
import { Questions, WIDE } from "./questions.js";
import { Results } from "./results.js";
import { Summary } from "./summary.js";

const FIRST_PAGE = 12;
const NEXT_PAGE = 24;
/** The results count as shown once this many are whole. Their cards take one round trip. */
const FIRST_SCREEN = 6;
/** As many as a phone shows below a search that is being changed. */
const PHONE_SCREEN = 3;
/** Cards from the cache come sooner than this, and then the rows appear whole, with no flicker. */
const TITLES_FIRST_MS = 40;
const REST_AFTER_MS = 80;
const SLOW_MS = 500;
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
let shown = FIRST_PAGE;
let latest = 0;
let isTyping = false;
/** Where "Show more" left off, for the keyboard to carry on from. */
let firstAdded = 0;

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Shows the current search. A newer call makes an older one give up.
 * @param {Place} [place] where the reader was, on coming back
 */
async function refresh(place) {
  const turn = ++latest;
  list.setAttribute("aria-busy", "true");
  pause(SLOW_MS).then(() => turn === latest && list.classList.toggle("stale", list.ariaBusy === "true"));
  const found = await finder.find(search.text.trim(), search.chosen);
  if (turn !== latest) return;

  const rows = results.rows(found.games.slice(0, shown), found.matches.boosts);
  // The old scroll position is right only once every row above it has its height.
  const inView = place?.scroll ? rows.length : answer && !WIDE.matches ? PHONE_SCREEN : FIRST_SCREEN;
  const completing = results.complete(rows.slice(0, inView));
  await Promise.race([completing, pause(TITLES_FIRST_MS)]);
  if (turn !== latest) return;
  results.show(rows);
  showAround(found);

  const failure = (await completing) ?? found.matches.failure;
  if (turn !== latest) return;
  summary.showFailure(failure);
  if (place) scrollTo(0, place.scroll);
  list.classList.remove("stale");
  list.setAttribute("aria-busy", "false");

  await pause(REST_AFTER_MS);
  for (let next = inView; next < rows.length && turn === latest; next += FIRST_SCREEN) {
    const later = await results.complete(rows.slice(next, next + FIRST_SCREEN));
    if (later && turn === latest) summary.showFailure(later);
  }
}

/** @param {Answer} found */
function showAround(found) {
  list.dataset.count = String(found.games.length);
  find("#more").hidden = found.games.length <= shown;
  summary.update(found, Boolean(answer));
  questions.update(found);
  if (firstAdded) list.children[firstAdded]?.querySelector("a")?.focus({ preventScroll: true });
  firstAdded = 0;
  if (!answer) {
    shelf.remove();
    document.documentElement.dataset.finder = "ready";
  }
  answer = found;
}

function currentPlace() {
  return { shown, scroll: scrollY, opened: questions.opened };
}

function rememberPlace() {
  if (list.ariaBusy === "false") writePlace(currentPlace());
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
  // The questions stay in view beside a long list, whose new first result would not.
  if (WIDE.matches && find(".found").getBoundingClientRect().top < 0) find(".found").scrollIntoView();
  writeSearch(next, currentPlace(), isNewStep);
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
find("#more").addEventListener("click", () => {
  firstAdded = shown;
  shown += NEXT_PAGE;
  refresh();
});
find("#pick").addEventListener("click", () => {
  const found = answer?.games ?? [];
  const isOnlyPicture = memberOf(maskOf(table.sets.needs.unknown ?? "0"));
  const games = found.every(isOnlyPicture) ? found : found.filter((game) => !isOnlyPicture(game));
  rememberPlace();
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
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a")) rememberPlace();
});
addEventListener("online", () => refresh());
// Following a link within the page, such as the skip link, is also a step of the history.
addEventListener("popstate", () => (readPlace() || !location.hash) && followAddress());
history.scrollRestoration = "manual";

document.documentElement.dataset.finderStarted = "";
const typedEarly = box.value;
followAddress();
if (typedEarly && !location.search && !readPlace()) go({ text: typedEarly, chosen: [] });
