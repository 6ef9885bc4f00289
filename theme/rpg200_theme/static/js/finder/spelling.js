/** Finds the terms that a typed word may mean: itself, its completions, and its respellings. */
/** @import { Index } from "./index.js" */

import { opening, unpackPosting } from "./packing.js";

/** The most that stemming takes off a word that is still being typed, as in `storytel|lin`. */
const LONGEST_SUFFIX = 4;

/**
 * Those of `known` that are a letter added, lost, changed or swapped from `word`, in their own order.
 * @param {string} word
 * @param {string[]} known
 */
export function oneSlipFrom(word, known) {
  // A slip leaves one half of the word whole. Checking that first keeps lunr's automaton small.
  const middle = word.length >> 1;
  const [head, tail] = [word.slice(0, middle - 1), word.slice(middle)];
  const likely = known.filter(
    (other) => Math.abs(other.length - word.length) <= 1 && (other.startsWith(head) || other.endsWith(tail)),
  );
  if (!likely.length) return [];
  const words = lunr.TokenSet.fromArray([...new Set(likely)].sort());
  const close = words.intersect(lunr.TokenSet.fromFuzzyString(word, 1)).toArray();
  return likely.filter((other) => close.includes(other));
}

/**
 * The terms that begin with `word`, commonest first: a longer posting lists more games.
 * @param {string} word
 * @param {Map<string, string>} nearby
 */
function completions(word, nearby) {
  return [...nearby]
    .filter(([term]) => term.startsWith(word))
    .sort(([a, aPosting], [b, bPosting]) => bPosting.length - aPosting.length || (a < b ? -1 : 1))
    .map(([term]) => term);
}

/**
 * @param {Index} index
 * @param {string} word
 * @param {boolean} unfinished whether to complete it even if it is a term
 * @returns {Promise<Map<string, number>>} terms of the index, each with its boost
 */
export async function meanings(index, word, unfinished) {
  const { tuning } = index.table;
  const term = index.termOf(word);
  const nearby = await index.termsLike(term);
  const known = nearby.get(term);
  const guesses = [];
  if ([...word].length > 1 && (unfinished || !known)) {
    const longer = completions(word, nearby).filter((other) => other !== term);
    guesses.push(...longer.slice(0, tuning.completions));
  }
  const doubtful = !known || unpackPosting(known).size <= tuning.rare_games;
  if (doubtful && /^[a-z]{4,30}$/.test(word)) {
    const start = opening(term);
    if (!known && !guesses.length) {
      const far = (await index.termsEndingLike(term)).filter((other) => !other.startsWith(start));
      guesses.push(...oneSlipFrom(term, far).slice(0, tuning.far_guesses));
    }
    const near = [...nearby.keys()].filter((other) => other.startsWith(start));
    guesses.push(...oneSlipFrom(term, near));
  }
  if (!known) {
    const starts = Array.from({ length: LONGEST_SUFFIX }, (_, cut) => word.slice(0, -cut - 1));
    guesses.push(...starts.filter((start) => start.length > 2 && nearby.has(start)).slice(0, 1));
  }
  const boosts = new Map(guesses.map((guess) => [guess, known ? tuning.completion_boost : tuning.guess_boost]));
  return known ? boosts.set(term, 1) : boosts;
}
