/** On every page, so it imports nothing until there is play to save, or something saved to renew. */

const site = new URL("../../../../", import.meta.url);

// The page's own downloads go first.
const SETTLE_MS = 1000;
// A game with no dice or cards is played by having it open for much longer than it takes to read.
const PLAYED_AFTER_MINUTES = 3;

let keeping = false;

const register = async () => navigator.serviceWorker?.register(new URL("sw.js", site));

async function keepThisPage() {
  if (keeping) return;
  keeping = true;
  try {
    if (!(await register())) return;
    const path = location.pathname.slice(site.pathname.length).replace(/index\.html$/, "");
    const title = document.querySelector("h1")?.textContent ?? path;
    await (await import("./saving.js")).savePage(path, title.trim());
  } catch {
    keeping = false; // no signal or no room: play goes on, and the next tap tries again
  }
}

async function keepUp() {
  try {
    // The name is STORE of store.js.
    if ((await register()) && (await caches.has(`rpg200 ${site.pathname}`))) {
      await (await import("./saving.js")).updateSaved();
    }
  } catch {
    // What was saved stays as it is, and the next page tries again.
  }
}

/** @param {Event} event */
function noticePlay({ target }) {
  if (target instanceof Element && target.closest("[data-play]")) keepThisPage();
}

function start() {
  setTimeout(keepUp, navigator.serviceWorker?.controller ? 0 : SETTLE_MS);
  addEventListener("online", keepUp);
  if (document.documentElement.dataset.engine !== "idle") keepThisPage();
  if (!document.querySelector("#rules")) return;
  let minutes = 0;
  setInterval(() => document.hidden || ++minutes < PLAYED_AFTER_MINUTES || keepThisPage(), 60_000);
}

document.addEventListener("engine-state", keepThisPage);
document.addEventListener("click", noticePlay, true);
if (document.readyState === "complete") start();
else addEventListener("load", start);
