/** The tray as a page opens with it: buttons, steppers and the latest result. sheet.js adds the rest. */

import { el, find } from "../dom.js";
import { caption, cardsLeft } from "./quick.js";
import { showEntry, spelledOut } from "./result.js";
import { changed, controls, dialsOf, headline, load, run, save, table, watchers } from "./session.js";

const tray = find(".tray");
const dock = find(".tray-dock");
const result = find("[data-result]");
const toggle = find(".tray-toggle");
const closedText = toggle.textContent;

/** A button has room for the dice alone. The result says how they were read. @param {string} notation */
const diceOf = (notation) => spelledOut(notation).replace(/ \(.*?\)/g, "");

/**
 * By kind of control: its button's words, and what a tap asks for. The sheet adds what timers need.
 * @type {Record<string, (control: Control) => {text?: string, note?: string, action?: Action}>}
 */
export const buttons = {
  roll: (control) => ({
    text: `Roll ${control.throws.map((plan) => diceOf(caption(plan, dialsOf(control)))).join(" v ")}`,
  }),
  draw(control) {
    const deck = /** @type {Control} */ (controls().find(({ id }) => id === control.deck));
    const left = cardsLeft(deck, table.state.parts).length;
    const stock = left ? `${left} left` : "empty";
    return control.to === "deck" ? {} : { note: `${control.label} · ${stock}` };
  },
};

/** @type {Record<string, string>} */
const ICONS = { roll: "dice", coin: "coins", timer: "timer" };

/** @type {Record<string, (value: number) => string>} */
const STYLES = {
  signed: (value) => (value < 0 ? `−${-value}` : `+${value}`),
  die: (value) => `d${value}`,
  time: (value) => (value % 60 ? `${value} s` : `${value / 60} min`),
};

/**
 * @param {string} label
 * @param {(direction: number) => void} step
 * @returns {[Element, (text: string, atLow: boolean, atHigh: boolean) => void]} and how to show a value
 */
export function stepper(label, step) {
  const output = el("output");
  const [less, more] = [-1, 1].map((direction) => {
    const button = el(
      "button",
      { class: "button", "aria-label": `${direction < 0 ? "Lower" : "Raise"} ${label}` },
      direction < 0 ? "−" : "+",
    );
    button.dataset.key = `${button.ariaLabel}`;
    button.onclick = () => button.ariaDisabled === "true" || step(direction);
    return button;
  });
  const element = el(
    "div",
    { class: "dial", role: "group", "aria-label": label },
    less,
    el("span", {}, output, el("small", {}, label)),
    more,
  );
  return [
    element,
    (text, atLow, atHigh) => {
      if (output.value !== text) output.value = text;
      less.ariaDisabled = `${atLow}`;
      more.ariaDisabled = `${atHigh}`;
    },
  ];
}

/** A counter's stepper. @param {Control} counter @param {string} [player] @returns {[Element, () => void]} */
export function counterStepper(counter, player) {
  const [element, show] = stepper(counter.label, (direction) =>
    run({ control: counter.id, by: direction * counter.step, player }),
  );
  const face = el("i", { class: "clock" });
  if (counter.clock) find("span", element).prepend(face);
  return [
    element,
    () => {
      const value = table.state.parts[player ? `${counter.id}\t${player}` : counter.id] ?? counter.start;
      show(value + (counter.clock ? `/${counter.high}` : ""), value <= counter.low, value >= counter.high);
      face.style.cssText = `--size:${counter.high};--filled:${value}`;
    },
  ];
}

/** @param {Control} control @param {Dial} dial @returns {[Element, () => void]} */
function dialStepper(control, { name, label, low, high, choices, style }) {
  const [element, show] = stepper(label, (direction) => {
    load();
    const dials = dialsOf(control);
    dials[name] = choices ? choices[choices.indexOf(dials[name]) + direction] : dials[name] + direction;
    table.dials[control.id] = dials;
    save();
    changed();
  });
  return [
    element,
    () => {
      const value = dialsOf(control)[name];
      show((STYLES[style] ?? String)(value), value <= low, value >= high);
    },
  ];
}

/** Each control's row, and how to bring it up to date. @type {Map<string, [Element, () => void]>} */
const rows = new Map();

/** A control whose button is already in the page keeps that place. @param {Control} control @returns {[Element, () => void]} */
function addRow(control) {
  if (!control.verb) {
    const [element, show] = counterStepper(control);
    find(tray.dataset.main === control.id ? ".tray-bar" : ".tray-counters").append(element);
    return [element, show];
  }
  const placed = [...document.querySelectorAll(".control > button")].find(
    (button) => button.getAttribute("data-control") === control.id,
  );
  const button = placed ?? el("button", { class: "button", "data-play": true, "data-control": control.id });
  const row =
    button.parentElement ?? find(".tray-controls").appendChild(el("div", { class: "control" }, button));
  const dials = (control.dials ?? [])
    .filter(({ low, high }) => low < high)
    .map((dial) => dialStepper(control, dial));
  const [text, note] = [
    el("span", { "data-icon": !placed && (ICONS[control.kind] ?? "playing-cards") }),
    el("small"),
  ];
  row.prepend(...dials.map(([element]) => element));
  // A mixed pool has a dial for each size of die, and no one of them stands for the roll.
  if (control.dials?.some(({ name }) => /^d\d/.test(name))) row.classList.add("mixed");
  button.replaceChildren(text, " ", note);
  return [
    row,
    () => {
      for (const [, show] of dials) show();
      const words = buttons[control.kind]?.(control);
      text.textContent = words?.text ?? `${control.verb}`;
      note.textContent = words?.note ?? control.label;
    },
  ];
}

export function showControls() {
  const shown = controls().filter((control) => control.verb ?? (control.kind === "counter" && !control.each));
  for (const [id, [row]] of rows)
    if (!shown.some((control) => control.id === id) && rows.delete(id)) row.remove();
  for (const control of shown) {
    const row = rows.get(control.id) ?? addRow(control);
    rows.set(control.id, row);
    row[1]();
  }
}

let shownEntry = "";
// Touching scrollTop forces a layout, so it is left alone unless it has to be.
let scrolled = false;
result.onscroll = () => (scrolled = result.scrollTop > 0);

/** @param {Action} [action] */
function showResult(action) {
  const last = table.state.log.at(-1);
  const entry = headline() ?? (table.message ? undefined : last);
  const isNew = action && action.do !== "undo" && entry === last;
  if (isNew || JSON.stringify(entry ?? "") !== shownEntry) {
    result.replaceChildren(...(entry ? [showEntry(entry)] : []));
    result.classList.toggle("thrown", Boolean(isNew));
    if (scrolled) result.scrollTop = 0;
    shownEntry = JSON.stringify(entry ?? "");
  }
  const note = table.message || (last && last !== entry ? `${last.label}: ${last.text}` : "");
  const oldNote = result.querySelector(".result-note");
  if (action || oldNote?.textContent !== note) {
    oldNote?.remove();
    if (note) result.prepend(el("p", { class: "result-note" }, note));
  }
  if (action || table.message) dock.classList.remove("tucked");
  for (const mark of document.querySelectorAll("[data-row]")) {
    mark.classList.toggle(
      "lit",
      Boolean(entry?.outcomes?.some(({ row }) => row === mark.getAttribute("data-row"))),
    );
  }
  if (find(".tray-warning").textContent !== table.warning) find(".tray-warning").textContent = table.warning;
}

/** The engine starts only once someone plays. @param {boolean} playing */
function loadSheet(playing) {
  import("./sheet.js").then(
    (sheet) => playing && sheet.beginPlay(),
    () => {
      table.warning = "Hands, history and odds could not be loaded. Reload the page with a connection.";
      changed();
    },
  );
}

/** @param {boolean} open */
function setOpen(open) {
  toggle.ariaExpanded = `${tray.classList.toggle("open", open)}`;
  toggle.textContent = open ? "Less" : closedText;
}

tray.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !tray.matches(".open")) return;
  setOpen(false);
  toggle.focus();
});

/** Kept in view when the dock grows to show its result. @type {Element | null | undefined} */
let tappedInRules;

document.addEventListener("click", async ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  tappedInRules = button?.closest(".inline-dice");
  if (!button || !(tray.contains(button) || "play" in button.dataset)) return;
  const { notation, control: id } = button.dataset;
  const control = controls().find((other) => other.id === id);
  const action = control && {
    control: id,
    dials: dialsOf(control),
    now: Date.now(),
    ...buttons[control.kind]?.(control).action,
  };
  if (action ?? notation) run(action ?? { notation });
  if (button === toggle) setOpen(!tray.matches(".open"));
  // After the result is painted, so that it doesn't share the line with the downloads.
  await new Promise(requestAnimationFrame);

  loadSheet(true);
});

tray.addEventListener("pointerenter", () => loadSheet(false), { once: true });
new ResizeObserver(() => {
  // Set directly, because a change to a custom property restyles the whole page.
  const height = `${dock.offsetHeight}px`;
  document.body.style.paddingBottom = height;
  document.documentElement.style.scrollPaddingBottom = `calc(${height} + 1rem)`;
  tappedInRules?.scrollIntoView({ block: "nearest" });
  tappedInRules = null;
}).observe(dock);

watchers.push(showResult, showControls);
load();
changed();
for (const button of document.querySelectorAll("[data-play], .tray-toggle"))
  button.removeAttribute("disabled");
if (table.state.log.length || tray.matches(".free")) loadSheet(false);
