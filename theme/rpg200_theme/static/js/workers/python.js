/** Fetches the runtime, from the site's cache where it can, and starts the engine in it. */

import { download, progressOf, SITE, store, stored } from "../offline/store.js";

/** @typedef {import("../offline/store.js").Download} Download */
/** @typedef {{url: string, body: Blob}} Fetched */

const ENGINE_PATH = "/lib/engine.zip";

/**
 * @param {string} listing the address of the runtime's list of files
 * @param {(progress: {loaded: number, total: number}) => void} report
 * @returns {Promise<Record<string, Fetched>>} by file name
 */
export async function fetchRuntime(listing, report) {
  const list = await obtain({ url: listing }, () => {}, (body) => body.text().then(JSON.parse));
  /** @type {Download[]} */
  const files = JSON.parse(await list.text());
  const advance = progressOf(files, report);
  const entries = files.map(async (file) => {
    const body = await obtain(file, (fraction) => advance(file, fraction));
    advance(file, 1);
    return [file.url.split("/").pop(), { url: new URL(file.url, SITE).href, body }];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/**
 * @param {{url: string, size?: number}} file
 * @param {(fraction: number) => void} onProgress
 * @param {(body: Blob) => Promise<unknown>} [check] rejects what must not be kept
 */
async function obtain(file, onProgress, check) {
  const kept = await stored(file.url);
  if (kept) return kept.blob();
  const body = await download(file, onProgress);
  await check?.(body);
  await store(file.url, body).catch(() => {}); // full or blocked storage never stops play
  return body;
}

/**
 * @param {Record<string, Fetched>} files
 * @returns {Promise<(request: string) => string>}
 */
export async function startPython(files) {
  // Where WebAssembly is forbidden, this throws, whereas Pyodide would wait for ever.
  await WebAssembly.compile(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(files["pyodide.mjs"].url),
    import(files["pyodide.asm.mjs"].url),
  ]);
  // Pyodide takes addresses, not bytes, so its own requests are answered with what is already here.
  const { fetch } = globalThis;
  globalThis.fetch = async (url) => new Response(files[String(url).split("/").pop() ?? ""].body);
  try {
    const pyodide = await loadPyodide({
      indexURL: new URL(".", files["pyodide.mjs"].url).href,
      createPyodideModule,
    });
    pyodide.FS.writeFile(ENGINE_PATH, new Uint8Array(await files["engine.zip"].body.arrayBuffer()));
    pyodide.pyimport("sys").path.unshift(ENGINE_PATH);
    return pyodide.pyimport("pyodide_games.bridge").handle;
  } finally {
    globalThis.fetch = fetch;
  }
}
