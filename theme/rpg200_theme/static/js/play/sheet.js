/** The rest of the tray, loaded at the first sign of play. Each section redraws itself from the state. */

import { el, find } from "../dom.js";
import { addToolSection, typedRollForm } from "./add-tool.js";
import { keepAwake } from "./awake.js";
import { cardsSection, handButtons } from "./cards.js";
import { historySection } from "./history.js";
import { oddsSection } from "./odds.js";
import { playersSection } from "./players.js";
import { secretButton } from "./privacy.js";
import { changed, table, watchers } from "./session.js";
import { engineStatus, wakeEngine } from "./status.js";
import { timerButtons } from "./timers.js";
import { actionButton, button, live } from "./widgets.js";

const QUIET = { class: "button quiet" };

export function beginPlay() {
  keepAwake();
  wakeEngine();
}

function styled() {
  const sheet = el("link", {
    rel: "stylesheet",
    href: `${new URL("../../css/play-sheet.css", import.meta.url)}`,
  });
  document.head.append(sheet);
  return new Promise((resolve) => (sheet.onload = sheet.onerror = resolve));
}

await styled();

const dock = find(".tray-dock");
const tuck = button("", () => dock.classList.add("tucked"), {
  class: "button quiet tuck",
  "data-icon": "close",
  "aria-label": "Hide the result",
});
export const undo = actionButton("Undo", { do: "undo" }, QUIET);
watchers.push((action) => {
  undo.ariaDisabled = `${!table.state.undo.length}`;
  if (action) keepAwake();
});

const tray = find(".tray");
const strip = live("tray-strip", () => [...secretButton(), ...timerButtons(), ...handButtons()]);
const tableButtons = el(
  "div",
  { class: "cluster" },
  undo,
  actionButton("New game", { do: "restart" }, QUIET),
);
const extras = el(
  "div",
  { class: "tray-extras" },
  tableButtons,
  oddsSection(),
  historySection(),
  addToolSection(),
);

find(".tray-warning").before(tuck, strip, engineStatus());
find(".tray-counters").after(playersSection(), cardsSection(), extras);
// Any dice at all are the point of the free table, and an afterthought beside a game.
if (tray.matches(".free:not(:has(.companion))")) find(".tray-sheet").prepend(typedRollForm());
else extras.append(typedRollForm());
if (find(".tray-more").matches(":focus")) undo.focus({ preventScroll: true });
tray.classList.add("complete");
changed();
