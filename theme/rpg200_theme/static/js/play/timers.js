/** Shows timers, and signals their end. Time is read from the clock, so a locked screen loses none. */

import { el } from "../dom.js";
import { changed, dialsOf, table, watchers } from "./session.js";
import { buttons, showControls } from "./tray.js";
import { actionButton, ofKind } from "./widgets.js";

/** Timers seen counting down, which have yet to ring. @type {Set<string>} */
const armed = new Set();
/** @type {AudioContext | undefined} */
let audio;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextTick;

/** @param {Control} timer */
function reading(timer) {
  const { since, spent = since ? Date.now() - since : 0 } = table.state.parts[timer.id] ?? {};
  const { length } = dialsOf(timer);
  const left = length ? length * 1000 - spent : Infinity;
  const seconds = Math.max(0, length ? Math.ceil(left / 1000) : Math.floor(spent / 1000));
  const [hours, ...rest] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const face = (hours ? [hours, ...rest] : rest)
    .map((part, at) => `${part}`.padStart(at ? 2 : 1, "0"))
    .join(":");
  return { face, spent, ended: left <= 0, running: Boolean(since) && left > 0 };
}

export const anyTimerRunning = () => ofKind("timer").some((timer) => reading(timer).running);

buttons.timer = (timer) => {
  const { face, ended, running } = reading(timer);
  if (!table.state.parts[timer.id]) return {};
  if (ended) return { text: "Start again", note: `${timer.label} · time’s up` };
  return running
    ? { text: `Pause ${face}`, action: { do: "pause" } }
    : { text: `Resume ${face}`, action: { do: "resume" } };
};

/** For each timer in use: its time, which stays in view while the tray is closed, and its reset. */
export function timerButtons() {
  return ofKind("timer")
    .filter((timer) => table.state.parts[timer.id])
    .map((timer) => {
      const { face, ended } = reading(timer);
      const time = el("b", { role: "timer", "data-timer": timer.id }, face);
      const reset = actionButton(
        "Reset",
        { control: timer.id, do: "reset" },
        { class: "button quiet", "aria-label": `Reset ${timer.label}` },
      );
      return el(
        "span",
        { class: ended ? "timer ended" : "timer" },
        time,
        el("small", {}, timer.label),
        reset,
      );
    });
}

function ring() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([300, 150, 300, 150, 300]);
  if (!audio) return;
  for (const delay of [0, 0.45, 0.9]) {
    const at = audio.currentTime + delay;
    const [tone, volume] = [new OscillatorNode(audio, { frequency: 880 }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.5, at).exponentialRampToValueAtTime(0.001, at + 0.8);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.8);
  }
}

/** Browsers let sound begin only after a tap. */
function prepareSound() {
  if (!navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  audio.resume();
}

function tick() {
  clearTimeout(nextTick);
  const waits = [];
  for (const timer of ofKind("timer")) {
    const { face, spent, ended, running } = reading(timer);
    for (const time of document.querySelectorAll("[data-timer]"))
      if (time.getAttribute("data-timer") === timer.id) time.textContent = face;
    if (running) {
      armed.add(timer.id);
      waits.push(1000 - (spent % 1000));
    } else if (armed.delete(timer.id) && ended) {
      ring();
      table.message = `${timer.label}: time’s up.`;
      return changed();
    }
  }
  if (!waits.length) return;
  prepareSound();
  showControls();
  nextTick = setTimeout(tick, Math.min(...waits));
}

watchers.push(tick);
document.addEventListener("visibilitychange", tick);
document.addEventListener("click", () => armed.size && prepareSound());
