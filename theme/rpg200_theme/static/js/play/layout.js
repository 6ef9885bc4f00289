/** Reads from the state where the cards lie. Places are named as in pyodide_games/tools/places.py. */

import { seats } from "./quick.js";
import { controls, table } from "./session.js";
import { ofKind } from "./widgets.js";

export const players = () => seats(controls(), table.state.parts);
export const hand = (/** @type {string} */ player) => `hand\t${player}`;
export const front = (/** @type {string} */ player) => `front\t${player}`;

/** A deck's printed cards, then those written at the table. @param {Control} deck @returns {Card[]} */
export function cardsOf(deck) {
  /** @type {string[]} */
  const written = table.state.parts[deck.id] ?? [];
  return [...deck.cards, ...written.map((name, number) => ({ id: `${deck.label}/\n${number}`, name }))];
}

/** The cards in a place, each with its deck. @param {string} place @returns {{card: Card, deck: Control}[]} */
export function cardsAt(place) {
  /** @type {string[]} */
  const ids = table.state.parts[`at:${place}`] ?? [];
  if (!ids.length) return [];
  const all = new Map(
    ofKind("deck").flatMap((deck) => cardsOf(deck).map((card) => [card.id, { card, deck }])),
  );
  return ids.flatMap((id) => all.get(id) ?? []);
}

export const hasHands = () =>
  ofKind("roles").length > 0 || ofKind("deal").some((deal) => !deal.piles.length && deal.to === hand(""));
