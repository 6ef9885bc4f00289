/** The list of results. Titles show at once; the rest of each row follows with its card. */
/** @import { Highlighter } from "./excerpt.js" */
/** @import { Index } from "./index.js" */
/** @import { Card } from "./table.d.ts" */

import { ROOT, el } from "../dom.js";

export class Results {
  #list;
  #index;
  /** @type {Map<number, { item: Element, marks: Highlighter | null, filled: Promise<void> }>} */
  #rows = new Map();

  /**
   * @param {HTMLElement} list
   * @param {Index} index
   * @param {Element[]} served the rows of the first games, as the page came with them
   */
  constructor(list, index, served) {
    this.#list = list;
    this.#index = index;
    for (const [game, item] of served.entries()) this.#rows.set(game, { item, marks: null, filled: Promise.resolve() });
  }

  /** @param {number} game */
  address(game) {
    return new URL(`games/${this.#index.gameId(game)}/`, ROOT).href;
  }

  /**
   * @param {number[]} games
   * @param {Highlighter | null} marks
   * @returns {Promise<void>[]} for each row, its card's arrival
   */
  show(games, marks) {
    const rows = games.map((game) => {
      const kept = this.#rows.get(game);
      return kept?.marks === marks ? kept : this.#makeRow(game, marks);
    });
    const shown = [...this.#list.children];
    // Leaving the rows above in place keeps the reader's position when more are added.
    if (shown.every((item, at) => item === rows[at]?.item)) {
      this.#list.append(...rows.slice(shown.length).map(({ item }) => item));
    } else {
      this.#list.replaceChildren(...rows.map(({ item }) => item));
    }
    return rows.map(({ filled }) => filled);
  }

  /**
   * @param {number} game
   * @param {Highlighter | null} marks
   */
  #makeRow(game, marks) {
    const title = el("a", { class: "title", href: this.address(game) }, this.#index.table.titles[game]);
    const item = el("li", { "data-game": this.#index.gameId(game), class: "awaited" }, title);
    const filled = this.#index
      .card(game)
      .then((card) => item.append(...details(card, marks)))
      .finally(() => item.removeAttribute("class"));
    filled.catch(() => this.#rows.delete(game));
    const row = { item, marks, filled };
    this.#rows.set(game, row);
    return row;
  }
}

/**
 * @param {Card} card
 * @param {Highlighter | null} marks
 */
function details(card, marks) {
  const marked = (/** @type {string} */ text) => marks?.marked(text) ?? [text];
  const excerpt = marks?.excerpt(card.text);
  const facts = card.facts.flatMap(([icon, label]) => [el("span", { "data-icon": icon }, label), " "]);
  // A game with no pitch shows its opening words, which the excerpt may only repeat.
  const repeated = excerpt && card.pitch.includes(excerpt.slice(1, 40));
  return [
    el("p", { class: "by" }, ...marked(card.by)),
    ...(repeated ? [] : [el("p", {}, ...marked(card.pitch))]),
    ...(excerpt ? [el("p", { class: "excerpt" }, ...marked(excerpt))] : []),
    el("p", { class: "facts" }, ...facts),
  ];
}
