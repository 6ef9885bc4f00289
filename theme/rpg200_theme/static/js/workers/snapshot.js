/** A copy of the engine's memory as it stands when ready, from which later starts go on. */

import { store, stored } from "../offline/store.js";

// There is only ever one, so an old build leaves none behind.
const PATH = "offline/snapshot";

/**
 * @param {string} maker names all that the memory depends on
 * @returns {Promise<Uint8Array | undefined>} nothing, if what is kept has another maker
 */
export async function readSnapshot(maker) {
  const kept = await stored(PATH);
  if (kept?.headers.get("maker") !== maker) return;
  const memory = new Uint8Array(Number(kept.headers.get("memory-size")));
  memory.set(new Uint8Array(await kept.arrayBuffer()));
  return memory;
}

/**
 * Leaves out the zeros at the end, which are memory not yet used.
 * @param {string} maker @param {Uint8Array<ArrayBuffer>} memory
 */
export function keepSnapshot(maker, memory) {
  const words = new Uint32Array(memory.buffer);
  let used = words.length;
  while (words[used - 1] === 0) used--;
  return store(PATH, new Blob([words.subarray(0, used)]), { maker, "memory-size": `${memory.length}` });
}
