/** A list as a link: `shortlist/#games=2018/one,2018/two`. After the #, it never reaches a server. */

import { ROOT } from "../dom.js";
import { MOST_GAMES, isGameId } from "./store.js";

/** @param {string[]} ids */
export const linkTo = (ids) => new URL(`shortlist/#games=${ids.join(",")}`, ROOT).href;

/**
 * @param {string} hash
 * @returns {{ids: string[], problem: string} | null} null where the address shares no list
 */
export function sharedList(hash) {
  const list = new URLSearchParams(hash.slice(1)).get("games");
  if (list === null) return null;
  const parts = [...new Set(list.split(","))];
  const ids = parts.filter(isGameId);
  if (ids.length > MOST_GAMES) {
    return { ids: ids.slice(0, MOST_GAMES), problem: `This link is too long. These are its first ${MOST_GAMES} games.` };
  }
  return { ids, problem: ids.length < parts.length ? "This link is damaged, so games may be missing. Ask for it again." : "" };
}
