/** Reads from the state where the cards lie. Places are named as in pyodide_games/tools/places.py. */

import { cardsOf, seats } from "./quick.js";
import { controls, table } from "./session.js";
import { ofKind } from "./widgets.js";

export const players = () => seats(controls(), table.state.parts);
export const hand = (/** @type {string} */ player) => `hand\t${player}`;
export const front = (/** @type {string} */ player) => `front\t${player}`;

/** The cards in a place, each with its deck. @param {string} place @returns {{card: Card, deck: Control}[]} */
export function cardsAt(place) {
  /** @type {string[]} */
  const ids = table.state.parts[`at:${place}`] ?? [];
  if (!ids.length) return [];
  const all = new Map(
    ofKind("deck").flatMap((deck) =>
      cardsOf(deck, table.state.parts).map((card) => [card.id, { card, deck }]),
    ),
  );
  return ids.flatMap((id) => all.get(id) ?? []);
}

export const hasHands = () =>
  ofKind("roles").length > 0 || ofKind("deal").some((deal) => !deal.piles.length && deal.to === hand(""));

export const privateCounters = () => ofKind("counter").filter((counter) => counter.private);
