/** A companion's board: shows its view, and sends it what the players do. Only its page loads this. */

import { el, find } from "../dom.js";
import { paint, peek } from "./companion-nodes.js";
import { changed, run, table, watchers } from "./session.js";
import { beginPlay, undo } from "./sheet.js";
import { buttons } from "./tray.js";
import { ofKind } from "./widgets.js";

const [companion] = ofKind("companion");
const board = find(".companion");

/** @returns {View} */
const view = () => table.state.parts[companion.id]?.view ?? companion.view;

/**
 * Makes an element's children like another's, in place, so that focus, open folds and typing survive.
 * @param {Element} old @param {Element} fresh
 */
function morph(old, fresh) {
  const wanted = [...fresh.childNodes];
  for (const [at, node] of wanted.entries()) {
    const twin = old.childNodes[at];
    if (!twin) old.append(node);
    else if (twin instanceof Element && node instanceof Element && isSameKind(twin, node)) update(twin, node);
    else if (!twin.isEqualNode(node)) twin.replaceWith(node);
  }
  while (old.childNodes.length > wanted.length) old.lastChild?.remove();
}

/** @param {Element} one @param {Element} other */
const isSameKind = (one, other) =>
  one.tagName === other.tagName && (one.tagName !== "SECTION" || one.ariaLabel === other.ariaLabel);

/** @param {Element} old @param {Element} fresh */
function update(old, fresh) {
  for (const name of old.getAttributeNames())
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes)
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  morph(old, fresh);
}

/** Fields whose action is on its way. They keep what was entered until it is answered. @type {Set<Element>} */
const pending = new Set();

/** @param {Element} field */
function showStoredValue(field) {
  if (field instanceof HTMLSelectElement) field.value = find("[selected]", field).getAttribute("value") ?? "";
  else if (field instanceof HTMLInputElement) field.value = field.defaultValue;
}

function draw() {
  const hadFocus = board.contains(document.activeElement);
  morph(board, el("div", {}, ...paint(view().children)));
  for (const field of board.querySelectorAll("[data-action]:is(select, input:not(:focus))"))
    if (!pending.has(field)) showStoredValue(field);
  for (const control of pending) control.ariaBusy = table.waiting.size ? "true" : null;
  if (hadFocus && !board.contains(document.activeElement)) board.focus({ preventScroll: true });
}

/** @param {Element} control @param {{value?: string | number}} [entered] */
async function send(control, entered) {
  if (!control.closest(".screened")) peek.at = "";
  beginPlay();
  pending.add(control);
  await run({ ...JSON.parse(control.getAttribute("data-action") ?? ""), ...entered, control: companion.id });
  pending.delete(control);
  showStoredValue(control);
  draw();
}

/** @param {string} label */
function peekAt(label) {
  peek.at = label;
  draw();
}

board.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  if (button?.dataset.peek) peekAt(peek.at === button.dataset.peek ? "" : button.dataset.peek);
  else if (button?.dataset.action && button.ariaDisabled !== "true") send(button);
});
board.addEventListener("change", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  if (field.dataset.action) send(field, { value: field.matches("select") ? +field.value : field.value });
});
board.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  send(form, { value: /** @type {HTMLInputElement} */ (find("input", form)).valueAsNumber });
  form.reset();
});
// Opening a fold is a sign of play too, and gives the engine a head start.
board.addEventListener("toggle", beginPlay, true);
find(".tray-bar").addEventListener("click", () => peekAt(""));
document.addEventListener("visibilitychange", () => peekAt(""));

let stage = "";
watchers.push((action) => {
  const [first] = view().children;
  draw();
  // A new stage of the game starts at the top of the board.
  if (action && first.label !== stage) board.firstElementChild?.scrollIntoView({ block: "nearest" });
  stage = first.label;
});
buttons.companion = () => ({ text: view().main, note: view().status });
find(".tray-bar").append(undo);
changed();
