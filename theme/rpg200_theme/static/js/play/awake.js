/** Keeps the screen on during play, and lets it sleep once the table has gone quiet. */

import { anyTimerRunning } from "./timers.js";

const QUIET_MS = 30 * 60_000;

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let lastPlayed = 0;

const isPlaying = () => lastPlayed > 0 && (Date.now() - lastPlayed < QUIET_MS || anyTimerRunning());

async function review() {
  const held = await lock;
  if (!isPlaying()) await held?.release();
  // A browser may refuse, as it does to save a low battery.
  else if ((held?.released ?? true) && !document.hidden)
    lock = navigator.wakeLock?.request("screen").catch(() => undefined);
}

export function keepAwake() {
  lastPlayed = Date.now();
  review();
}

// A hidden page loses its lock.
document.addEventListener("visibilitychange", review);
setInterval(review, 60_000);
