/**
 * Runs before the finder has arrived. It keeps the shelf of unrelated games from flashing past a visitor who
 * came with a query, and asks for the files of that query's words a round trip sooner.
 */
(() => {
  const { folder, openings = "", skip = "" } = document.currentScript?.dataset ?? {};
  const state = document.documentElement.dataset;
  if (location.search) state.finder ??= "pending";

  // A failed script says so only to those who listen on the way down.
  addEventListener(
    "error",
    ({ target }) => {
      if (target instanceof HTMLScriptElement && "finder" in target.dataset) state.finder = "failed";
    },
    true,
  );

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
