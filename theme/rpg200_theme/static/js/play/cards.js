/** The cards that the whole table can see, and its decks. Of a hand or a face-down pile it shows the count. */

import { el } from "../dom.js";
import { cardButton, openCard, openHand } from "./handling.js";
import { cardsAt, front, hand, hasHands, players, privateCounters } from "./layout.js";
import { dismiss, present, title } from "./privacy.js";
import { cardsLeft, cardsOf } from "./quick.js";
import { run, table } from "./session.js";
import { actionButton, button, live, ofKind, oneLineForm } from "./widgets.js";

const QUIET = { class: "chip" };

/** @param {string} name @param {string} note @param {Element[]} children */
const zone = (name, note, ...children) =>
  el(
    "section",
    { class: "zone", "aria-label": name },
    el("h2", { class: "rubric" }, name, el("small", {}, note)),
    ...children,
  );

/** @param {string} place */
function faceUp(place) {
  const lying = cardsAt(place);
  return el(
    "div",
    { class: "cards" },
    ...lying.map((held) => cardButton(held.card, () => openCard(held, place))),
  );
}

/** @param {Control} pile */
function pileZone({ id, label, hidden }) {
  const count = cardsAt(id).length;
  if (!count) return zone(label, "empty");
  if (!hidden) return zone(label, "", faceUp(id));
  const turn = actionButton("Turn one over", { do: "turn", pile: id }, QUIET);
  return zone(
    label,
    `${count} face down`,
    el("div", { class: "cluster" }, el("span", { class: "card back" }), turn),
  );
}

/** In a dialog, so that the others don't see what is written. @param {Control} deck */
function writeCards(deck) {
  table.message = "";
  const { form, input } = oneLineForm(
    "What the card says",
    "Shuffle in",
    (text) => ({ control: deck.id, do: "write", name: text.trim().replace(/\s+/g, " ") }),
    { maxlength: 120 },
  );
  form.addEventListener("submit", () => (input.value = ""));
  const count = () =>
    el(
      "p",
      { class: "note", role: "status" },
      table.message ||
        `Cards in all: ${cardsOf(deck, table.state.parts).length}. Nobody sees one until it is drawn.`,
    );
  present(() => [title(`Write for ${deck.label}`), form, count(), el("footer", {}, button("Done", dismiss))]);
}

/** @param {Control} deck */
const writeButton = (deck) =>
  button("Write a card", () => writeCards(deck), { ...QUIET, "data-key": deck.id });

/** @param {Control} deck */
function chooseCard(deck) {
  const take = (/** @type {Card} */ card) => {
    run({ control: deck.id, do: "choose", card: card.id });
    dismiss();
  };
  present(() => [
    title(`Choose from ${deck.label}`),
    el(
      "div",
      { class: "cards" },
      ...cardsLeft(deck, table.state.parts).map((card) => cardButton(card, () => take(card))),
    ),
    el("footer", {}, button("Close", dismiss)),
  ]);
}

/** @param {Control} deck */
function deckZone(deck) {
  const cards = cardsOf(deck, table.state.parts);
  const left = cardsLeft(deck, table.state.parts).length;
  const discarded = [...cardsAt("discard"), ...cardsAt("aside")].filter(
    (held) => held.deck.id === deck.id,
  ).length;
  const choices = [
    deck.write && writeButton(deck),
    deck.choose &&
      left > 0 &&
      button("Choose a card", () => chooseCard(deck), { ...QUIET, "data-key": `choose ${deck.id}` }),
    discarded > 0 &&
      actionButton(`Shuffle in ${discarded} discarded`, { control: deck.id, do: "recycle" }, QUIET),
    left < cards.length && actionButton("Shuffle all back in", { control: deck.id, do: "shuffle" }, QUIET),
  ];
  return zone(
    deck.label,
    left ? `${left} of ${cards.length}, shuffled` : "empty",
    el("div", { class: "cluster" }, ...choices.filter((choice) => choice !== false)),
  );
}

export function cardsSection() {
  return live("tray-cards", () => {
    /** @param {string} name @param {string} place @param {Element[]} extras */
    const unlessEmpty = (name, place, ...extras) =>
      cardsAt(place).length ? [zone(name, "", faceUp(place), ...extras)] : [];
    return [
      ...unlessEmpty("On the table", "table", actionButton("Discard them all", { do: "sweep" }, QUIET)),
      ...ofKind("pile").map(pileZone),
      ...players().flatMap(([id, name]) => unlessEmpty(`In front of ${name}`, front(id))),
      ...ofKind("deck")
        .filter((deck) => !deck.roles)
        .map(deckZone),
      ...unlessEmpty("Discards", "discard"),
    ];
  });
}

/** A button for each hand once cards are dealt, and a way on from an empty deck. */
export function handButtons() {
  const spent = ofKind("deck").filter((deck) => table.message === deck.says.empty);
  const shuffles = spent.map((deck) =>
    actionButton("Shuffle all back in", { control: deck.id, do: "shuffle" }, QUIET),
  );
  const writing = ofKind("deck")
    .filter((deck) => table.message === deck.says.blank)
    .map(writeButton);
  const dealt = privateCounters().length || players().some(([id]) => cardsAt(hand(id)).length);
  const hands = players().map(([id, name]) => {
    const count = cardsAt(hand(id)).length;
    const label = `${name}: ${count || !privateCounters().length ? count + " in hand" : "secrets"}`;
    const element = button(name, () => openHand(id), { ...QUIET, "data-key": hand(id), "aria-label": label });
    if (count) element.append(" ", el("small", { class: "hand-count" }, `${count}`));
    return element;
  });
  return [
    ...shuffles,
    ...writing,
    ...(dealt ? [el("span", { class: "note" }, hasHands() ? "Hands" : "Secrets"), ...hands] : []),
  ];
}
