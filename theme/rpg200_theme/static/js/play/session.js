/** This page's table: its state, where that is stored, and who plays each action. */

import { find } from "../dom.js";
import { quickAct } from "./quick.js";

/** @type {PlayData} */
export const data = JSON.parse(find("#play-data").textContent ?? "");
const KEY = `rpg200.play.${data.key}`;
const UNSAVED = "This browser can’t save the table, so it lasts only until you leave the page.";

/** @returns {State} */
const freshState = () => ({ parts: {}, log: [], undo: [] });

/**
 * `dials` are by control id. `message` answers the last action where it left no entry. `warning` is about
 * storage. `waiting` holds the actions that need the engine, until it is up.
 */
export const table = {
  state: freshState(),
  /** @type {Record<string, Dials>} */
  dials: {},
  message: "",
  warning: "",
  /** @type {Set<string>} */
  waiting: new Set(),
};

/** Each is told of every change, and which action made it. @type {((action?: Action) => void)[]} */
export const watchers = [];

/** @type {string | null} */
let lastStored = null;
let mayStore = true;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** The game's controls, then those that the players added. @returns {Control[]} */
export function controls() {
  /** @type {Control[]} */
  const added = table.state.parts.controls ?? [];
  return [...data.controls, ...added.filter(({ id }) => !data.controls.some((own) => own.id === id))];
}

/** The entry that the tray shows. A roll stays in view while counters are changed to match it. */
export const headline = () =>
  table.state.log.findLast(
    (entry) => entry.throws ?? entry.coins ?? entry.cards ?? entry.secret ?? entry.fresh,
  );

/**
 * Does work that reads the state. If stored data trips it up, does it again on a fresh table.
 * @template T
 * @param {() => T} work
 */
function guarded(work) {
  try {
    return work();
  } catch (error) {
    if (!lastStored) throw error;
    setAside();
    return work();
  }
}

/** @param {Action} [action] */
export const changed = (action) => guarded(() => watchers.forEach((watcher) => watcher(action)));

/** Takes up what is stored, if another tab or an earlier visit has changed it. */
export function load() {
  let stored;
  try {
    stored = localStorage.getItem(KEY);
  } catch {
    return;
  }
  if (stored === lastStored) return;
  lastStored = stored;
  try {
    const { format, state, dials } = JSON.parse(stored ?? "null") ?? {
      format: data.format,
      state: freshState(),
      dials: {},
    };
    if (format > data.format) {
      mayStore = false;
      table.warning =
        "A newer version of this site saved this table. It is kept, and this play is not saved.";
    } else if (
      format === data.format &&
      [state.parts, dials, ...state.log, ...state.undo].every((part) => part.constructor === Object)
    ) {
      Object.assign(table, { state, dials });
    } else setAside();
  } catch {
    setAside();
  }
}

/** Starts afresh, and keeps the unreadable data under another key. */
function setAside() {
  try {
    localStorage.setItem(`${KEY}.unreadable.${Date.now()}`, lastStored ?? "");
    localStorage.removeItem(KEY);
    lastStored = null;
  } catch {
    mayStore = false;
  }
  Object.assign(table, {
    state: freshState(),
    dials: {},
    warning: "The saved table could not be read, so this is a new one.",
  });
}

export function save() {
  if (!mayStore) return;
  const stored = JSON.stringify({ format: data.format, state: table.state, dials: table.dials });
  if (table.warning === UNSAVED) table.warning = "";
  try {
    localStorage.setItem(KEY, stored);
    lastStored = stored;
  } catch {
    table.warning = UNSAVED;
  }
}

/** The values of a control's dials. @param {Control} control @returns {Dials} */
export function dialsOf(control) {
  const values = (control.dials ?? []).map(({ name, start, low, high, choices }) => {
    const value = table.dials[control.id]?.[name];
    return [
      name,
      Number.isInteger(value) && value >= low && value <= high && (choices?.includes(value) ?? true)
        ? value
        : start,
    ];
  });
  return Object.fromEntries(values);
}

/** @param {"act" | "odds"} ask @param {Action} action */
export async function askEngine(ask, action) {
  const { callEngine } = await import("../engine.js");
  return callEngine({ ask, format: data.format, setup: data.setup, state: table.state, action });
}

/**
 * Plays an action, after those before it. One that needs the engine steps aside until that is up.
 * @param {Action} action
 * @returns {Promise<boolean>} whether it was done
 */
export async function run(action) {
  const attempt = queue.then(() => perform(action));
  queue = attempt.catch(() => {});
  const done = await attempt;
  const name = JSON.stringify({ ...action, now: 0 });
  if (done !== undefined || table.waiting.has(name)) return Boolean(done);
  table.waiting.add(name);
  table.message = "Waiting for the engine. This happens as soon as it has loaded.";
  changed();
  const started = await import("../engine.js")
    .then((engine) => engine.startEngine())
    .then(
      () => true,
      () => false,
    );
  table.waiting.delete(name);
  if (started) return run(action);
  return settle(action, {
    error: "That needs the engine, which could not be loaded. Try again with a connection.",
  });
}

/** @param {Action} action */
async function perform(action) {
  load();
  const quickly = () => guarded(() => quickAct(data, controls(), table.state, action));
  if (document.documentElement.dataset.engine === "ready") {
    return settle(
      action,
      await askEngine("act", action).catch(() => quickly() ?? { error: "The engine could not do that." }),
    );
  }
  // A deal must not overtake the players who are still being seated.
  const answer = table.waiting.size && action.control?.startsWith("deal:") ? undefined : quickly();
  return answer && settle(action, answer);
}

/** @param {Action} action @param {Answer} answer */
function settle(action, { state, error }) {
  const undone = action.do === "undo" && table.state.log.at(-1);
  table.message = error ?? (undone ? `Undone: ${undone.label || "a roll"}` : "");
  if (state) {
    table.state = state;
    save();
  }
  changed(state && action);
  return Boolean(state);
}

addEventListener("storage", ({ key }) => {
  if (key !== KEY) return;
  load();
  changed();
});
