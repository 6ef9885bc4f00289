/** Puts a search on the screen in stages: what is in view first, and the rest once the reader has paused. */
/** @import { Search } from "./address.js" */
/** @import { Answer, Finder } from "./finder.js" */
/** @import { Questions } from "./questions.js" */
/** @import { Results, Row } from "./results.js" */
/** @import { Summary } from "./summary.js" */

import { find } from "../dom.js";
import { WIDE } from "./questions.js";

/**
 * @typedef {object} View where the reader is looking, if not at the first result
 * @property {number} [from] the first row in view
 * @property {number} [scroll] the position to go back to
 */

/** The results count as shown once this many are whole. Their cards take one round trip. */
const FIRST_SCREEN = 6;
/** As many as a phone shows below a search that is being changed. */
const PHONE_SCREEN = 3;
/** Cards from the cache come sooner than this, and then the rows appear whole, with no flicker. */
const TITLES_FIRST_MS = 60;
/** Longer than the gap between two keystrokes, so that rows out of view don't hold up the next. */
const REST_AFTER_MS = 350;
const SLOW_MS = 500;

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Ends early if the reader scrolls towards the rows that are waiting. */
function lull() {
  return new Promise((resolve) => {
    const ended = AbortSignal.timeout(REST_AFTER_MS);
    ended.addEventListener("abort", resolve);
    addEventListener("scroll", resolve, { signal: ended });
  });
}

export class Display {
  /** @type {Answer | undefined} the one on the screen */
  answer;
  #parts;
  #list = find("#results");
  #turn = 0;

  /** @param {{ finder: Finder, results: Results, questions: Questions, summary: Summary }} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  get isBusy() {
    return this.#list.getAttribute("aria-busy") === "true";
  }

  /**
   * A newer call makes an older one give up.
   * @param {Search} search
   * @param {number} count how many games to list
   * @param {View} [view]
   * @returns {Promise<boolean>} whether this search is now shown
   */
  async show({ text, chosen }, count, { from = 0, scroll } = {}) {
    const { finder, results, summary } = this.#parts;
    const turn = ++this.#turn;
    const isCurrent = () => turn === this.#turn;
    this.#list.setAttribute("aria-busy", "true");
    const slow = setTimeout(() => isCurrent() && this.#list.classList.add("stale"), SLOW_MS);
    const answer = await finder.find(text.trim(), chosen);
    if (!isCurrent()) return false;

    const rows = results.rows(answer.games.slice(0, count), answer.matches.boosts);
    const screenful = this.answer && !WIDE.matches ? PHONE_SCREEN : FIRST_SCREEN;
    // The old scroll position is right only once every row above it has its height.
    const inView = scroll ? rows.length : from + screenful;
    const completing = results.complete(rows.slice(0, inView));
    if (this.answer) await Promise.race([completing, pause(TITLES_FIRST_MS)]);
    if (!isCurrent()) return false;
    this.#place(answer, rows);

    const failure = (await completing) ?? answer.matches.failure;
    if (!isCurrent()) return false;
    summary.showFailure(failure);
    if (scroll !== undefined) scrollTo(0, scroll);
    clearTimeout(slow);
    this.#list.classList.remove("stale");
    this.#list.setAttribute("aria-busy", "false");
    this.#completeLater(rows.slice(inView), isCurrent);
    return true;
  }

  /**
   * @param {Answer} answer
   * @param {Row[]} rows
   */
  #place(answer, rows) {
    const { results, questions, summary } = this.#parts;
    results.show(rows);
    this.#list.dataset.count = String(answer.games.length);
    find("#more").hidden = answer.games.length <= rows.length;
    summary.update(answer, Boolean(this.answer));
    questions.update(answer);
    if (!this.answer) {
      find("#shelf").remove();
      document.documentElement.dataset.finder = "ready";
    }
    this.answer = answer;
  }

  /**
   * @param {Row[]} rows
   * @param {() => boolean} isCurrent
   */
  async #completeLater(rows, isCurrent) {
    await lull();
    for (let next = 0; next < rows.length && isCurrent(); next += FIRST_SCREEN) {
      const failure = await this.#parts.results.complete(rows.slice(next, next + FIRST_SCREEN));
      if (failure && isCurrent()) this.#parts.summary.showFailure(failure);
    }
  }
}
