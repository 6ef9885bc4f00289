/**
 * Draws a companion's view, which is a list of nodes. Each node has a `type`, and the fields used below.
 * A node's `action` goes to the companion, with `value` added by an input.
 */

import { el } from "../dom.js";
import { run, table } from "./session.js";
import { stepper } from "./tray.js";
import { actionButton, live, ofKind } from "./widgets.js";

/** @typedef {(node: ViewNode, control: string) => Element} Painter */

/** @type {Record<string, Painter>} */
const PAINTERS = {
  text: ({ text }) => el("p", {}, text),
  note: ({ text }) => el("p", { class: "note" }, text),
  group: ({ label, children }, control) =>
    el(
      "section",
      { class: "zone", "aria-label": label },
      el("h2", { class: "rubric" }, label),
      ...paint(children, control),
    ),
  row: ({ children }, control) => el("div", { class: "cluster" }, ...paint(children, control)),
  meter: ({ label, value, max }) =>
    el("label", { class: "label" }, `${label}: ${value} of ${max} `, el("meter", { value, max })),
  button: ({ label, action, primary }, control) =>
    actionButton(label, { ...action, control }, { class: primary ? "button primary" : "button" }),
  switch: ({ label, action, value }, control) =>
    actionButton(
      label,
      { ...action, control, value: !value },
      { class: "chip", "aria-pressed": `${value}`, "data-key": label },
    ),
  stepper({ label, action, value, min, max }, control) {
    const [element, show] = stepper(label, (direction) =>
      run({ ...action, control, value: value + direction }),
    );
    show(`${value}`, value <= min, value >= max);
    for (const button of element.querySelectorAll("button")) button.dataset.key = `${button.ariaLabel}`;
    return element;
  },
};

/** @param {ViewNode[]} nodes @param {string} control */
const paint = (nodes, control) => nodes.map((node) => PAINTERS[node.type](node, control));

export function companionSections() {
  return ofKind("companion").map(({ id, view }) =>
    live("companion", () => paint(table.state.parts[id]?.view ?? view, id)),
  );
}
