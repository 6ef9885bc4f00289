/** What stands around the results: their count, the filters in force, and the ways out of finding nothing. */
/** @import { Answer } from "./finder.js" */
/** @import { LoadError } from "./index.js" */
/** @import { Choice, Table } from "./table.d.ts" */

import { el, find } from "../dom.js";
import { choiceLabel, gamesLabel, withoutChoice } from "./choices.js";
import { allowedGames, sizeOf } from "./filters.js";

/** A screen reader is told the count once typing has paused. */
const ANNOUNCE_AFTER_MS = 600;

export class Summary {
  #table;
  #go;
  #announcement = 0;

  /**
   * @param {Table} table
   * @param {(text: string, choices: Choice[]) => void} go makes another search
   */
  constructor(table, go) {
    this.#table = table;
    this.#go = go;
  }

  /**
   * @param {Answer} answer
   * @param {boolean} announce
   */
  update(answer, announce) {
    const { games, matches } = answer;
    const count = games.length ? gamesLabel(games.length) : "No games";
    find("#count").textContent = count;
    find("#pick").hidden = !games.length;
    find("#no-results").hidden = games.length > 0 || Boolean(matches.failure);
    this.#showChoices(answer);
    if (!games.length) this.#suggest(answer);
    clearTimeout(this.#announcement);
    if (announce) this.#announcement = setTimeout(() => (find("#announcer").textContent = count), ANNOUNCE_AFTER_MS);
  }

  /** @param {LoadError} [failure] */
  showFailure(failure) {
    const cause = failure?.gone ? "gone" : navigator.onLine ? "unreachable" : "offline";
    find("#failure").hidden = !failure;
    find("#failure").dataset.cause = cause;
  }

  /** @param {Answer} answer */
  #showChoices(answer) {
    const text = searchedText(answer);
    const chips = answer.choices.map((choice) => {
      const label = choiceLabel(this.#table, choice);
      const attributes = { class: "chip", "data-icon": "close", "aria-label": `Remove ${label}` };
      return this.#button(attributes, [label], text, withoutChoice(answer.choices, choice));
    });
    if (chips.length > 1) chips.push(this.#button({ class: "button quiet" }, ["Clear all"], text, []));
    find("#chosen").replaceChildren(...chips);
  }

  /** @param {Answer} answer */
  #suggest(answer) {
    const { choices, matches } = answer;
    const text = searchedText(answer);
    const ways = choices.map((choice) => {
      const rest = withoutChoice(choices, choice);
      const count = sizeOf(matches.set & allowedGames(this.#table, rest));
      return { label: `Drop “${choiceLabel(this.#table, choice)}”`, text, rest, count };
    });
    ways.sort((a, b) => b.count - a.count);
    if (text) {
      ways.push({ label: "Drop the words", text: "", rest: choices, count: sizeOf(allowedGames(this.#table, choices)) });
    }
    const fruitful = ways.filter(({ count }) => count > 0);
    const reason = fruitful.length ? "No game meets all of that. Give up one thing:" : "No game comes close.";
    if (!fruitful.length && choices.length > 1) {
      // No one filter is to blame, so offer each by itself.
      for (const choice of choices) {
        const count = sizeOf(matches.set & allowedGames(this.#table, [choice]));
        if (count) fruitful.push({ label: `Keep only “${choiceLabel(this.#table, choice)}”`, text, rest: [choice], count });
      }
    }
    if (!fruitful.length) fruitful.push({ label: "Start again", text: "", rest: [], count: this.#table.titles.length });
    find("#no-results-reason").textContent = matches.set
      ? reason
      : "No game has those words. Try what happens in it, or who you play.";
    find("#ways-out").replaceChildren(
      ...fruitful.map((way) =>
        this.#button({ class: "chip" }, [way.label, " ", el("small", {}, gamesLabel(way.count))], way.text, way.rest),
      ),
    );
  }

  /**
   * @param {Record<string, string>} attributes
   * @param {(Node | string)[]} label
   * @param {string} text
   * @param {Choice[]} choices
   */
  #button(attributes, label, text, choices) {
    const button = el("button", { type: "button", ...attributes }, ...label);
    button.addEventListener("click", () => {
      // The button is about to go, and would take the keyboard's place with it.
      find("#count").focus({ preventScroll: true });
      this.#go(text, choices);
    });
    return button;
  }
}

/**
 * The text without the phrases that became filters, so that a filter once removed stays so.
 * @param {Answer} answer
 */
export function searchedText({ matches }) {
  return matches.typed.length ? matches.words.join(" ") : matches.text;
}
