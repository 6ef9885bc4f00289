/**
 * The list of results. Every row has its title at once. The first screen's rows are then completed from their
 * cards, and the others only after that has been painted, which keeps a keystroke short on a slow phone.
 */
/** @import { Card } from "./table.d.ts" */
/** @import { Index } from "./index.js" */

import { ROOT, el } from "../dom.js";
import { Highlighter } from "./excerpt.js";
import { LoadError } from "./index.js";

/** @typedef {{ game: number, item: Element, isWhole: boolean }} Row */

export class Results {
  #list;
  #index;
  /** @type {Map<number, Row>} */
  #kept;
  /** @type {Highlighter | undefined} */
  #marks;
  #markedTerms = "";

  /**
   * @param {HTMLElement} list
   * @param {Index} index
   * @param {Element[]} served the rows of the first games, as the page came with them
   */
  constructor(list, index, served) {
    this.#list = list;
    this.#index = index;
    this.#kept = new Map(served.map((item, game) => [game, { game, item, isWhole: true }]));
  }

  /** @param {number} game */
  address(game) {
    return `${ROOT}games/${this.#index.gameId(game)}/`;
  }

  /**
   * @param {number[]} games
   * @param {Map<string, number>} boosts the terms to mark
   */
  rows(games, boosts) {
    const terms = [...boosts.keys()].join(" ");
    if (terms !== this.#markedTerms) {
      this.#markedTerms = terms;
      this.#marks = terms ? new Highlighter(this.#index, boosts) : undefined;
      this.#kept.clear();
    }
    return games.map((game) => this.#kept.get(game) ?? this.#makeRow(game));
  }

  /** @param {number} game */
  #makeRow(game) {
    const title = el("a", { class: "title", href: this.address(game) }, this.#index.table.titles[game]);
    const item = el("li", { "data-game": this.#index.gameId(game), class: "awaited" }, title);
    const row = { game, item, isWhole: false };
    this.#kept.set(game, row);
    return row;
  }

  /** @param {Row[]} rows */
  show(rows) {
    const shown = [...this.#list.children];
    const items = rows.map(({ item }) => item);
    // Leaving the rows above in place keeps the reader's position when more are added.
    if (shown.every((item, at) => item === items[at])) this.#list.append(...items.slice(shown.length));
    else this.#list.replaceChildren(...items);
  }

  /**
   * Adds each row's card. A row whose card fails keeps its title, and is tried again the next time.
   * @param {Row[]} rows
   * @returns {Promise<LoadError | undefined>}
   */
  async complete(rows) {
    const marks = this.#marks;
    const wanting = rows.filter((row) => !row.isWhole);
    const cards = await Promise.allSettled(wanting.map((row) => this.#index.card(row.game)));
    let failure;
    for (const [at, card] of cards.entries()) {
      const row = wanting[at];
      row.item.removeAttribute("class");
      if (card.status === "rejected") {
        if (!(card.reason instanceof LoadError)) throw card.reason;
        failure = card.reason;
      } else if (!row.isWhole) {
        row.item.append(...details(card.value, marks));
        row.isWhole = true;
      }
    }
    return failure;
  }
}

/**
 * @param {Card} card
 * @param {Highlighter} [marks]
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
