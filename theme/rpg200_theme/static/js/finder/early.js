/**
 * Runs before the rest of the page has arrived. It keeps the shelf of unrelated games from flashing past a
 * visitor who came with a query, and asks for the files of that query's words.
 */
(() => {
  const { folder, openings = "", skip = "" } = document.currentScript?.dataset ?? {};
  const state = document.documentElement.dataset;
  if (location.search) state.finder = "arriving";

  const ARRIVING_MS = 300;
  addEventListener("DOMContentLoaded", () => {
    setTimeout(() => state.finder === "arriving" && (state.finder = "pending"), ARRIVING_MS);
  });

  // By then the finder has run, unless the page was cut short or the browser is too old for it.
  addEventListener("load", () => {
    if (!("finderStarted" in state)) state.finder = "failed";
  });

  const typed = new URLSearchParams(location.search).get("q") ?? "";
  const words = typed.toLowerCase().match(/\b[a-z]{2,}/g) ?? [];
  const files = words
    .filter((word) => !skip.split(" ").includes(word))
    .slice(0, 8)
    .map((word) => openings.split(" ").findLastIndex((opening) => opening <= word.slice(0, 2)));
  for (const file of new Set(files)) {
    const preload = { rel: "preload", as: "fetch", crossOrigin: "", href: `${folder}terms/${file}.json` };
    document.head.append(Object.assign(document.createElement("link"), preload));
  }
})();
