/** The seats: each player's name, and their own counters. */

import { el } from "../dom.js";
import { players } from "./layout.js";
import { run, watchers } from "./session.js";
import { counterStepper } from "./tray.js";
import { actionButton, ofKind, redraw } from "./widgets.js";

/** @param {Control} control @param {string} player @param {Control[]} counters @returns {[Element, () => void]} */
function seat(control, player, counters) {
  const currentName = () => players().find(([id]) => id === player)?.[1] ?? "";
  const input = el("input", {
    class: "field",
    maxlength: 40,
    autocomplete: "off",
    "aria-label": "Name",
    "data-key": `name ${player}`,
  });
  input.onfocus = () => input.select();
  input.onchange = async () => {
    if (input.value.trim()) await run({ control: control.id, do: "rename", player, name: input.value });
    input.value = currentName();
  };
  const remove = actionButton(
    "",
    { control: control.id, do: "remove", player },
    { class: "button quiet", "data-icon": "close" },
  );
  const steppers = counters.map((counter) => counterStepper(counter, player));
  const element = el(
    "div",
    { class: "seat", role: "group" },
    input,
    remove,
    el("div", { class: "tray-counters" }, ...steppers.map(([one]) => one)),
  );
  return [
    element,
    () => {
      // Left alone otherwise, since someone may be typing in it.
      if (element.ariaLabel !== currentName()) input.value = element.ariaLabel = currentName();
      remove.ariaLabel = `Remove ${currentName()}`;
      for (const [, show] of steppers) show();
    },
  ];
}

/** Folded to one line of names, unless the players have counters of their own. */
export function playersSection() {
  const [summary, body] = [el("summary"), el("div")];
  const section = el("details", { class: "disclosure players" }, summary, body);
  /** @type {[Element, () => void][]} */
  let rows = [];
  let drawnFor = "";
  watchers.push(() => {
    const [control] = ofKind("players");
    section.hidden = !control;
    if (!control) return;
    const counters = ofKind("counter").filter((counter) => counter.each && !counter.private);
    const layout = JSON.stringify([players().map(([id]) => id), counters]);
    if (layout !== drawnFor) {
      drawnFor = layout;
      section.open ||= counters.length > 0;
      rows = players().map(([id]) => seat(control, id, counters));
      const add = actionButton("Add a player", { control: control.id, do: "add" }, { class: "chip" });
      redraw(body, [...rows.map(([row]) => row), add]);
    }
    summary.replaceChildren(
      "Players ",
      el(
        "small",
        {},
        players()
          .map(([, name]) => name)
          .join(", "),
      ),
    );
    for (const [, show] of rows) show();
  });
  return section;
}
