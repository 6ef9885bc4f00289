/** Compares the query as a whole with the titles, whatever its spacing and punctuation. */

import { letters } from "./terms.js";

/** Fewer letters than this turn up inside titles, or one slip from them, by chance. */
const TELLING_LETTERS = 6;
const RESPELLABLE = /^[a-z0-9]{6,60}$/;

/** @param {string} text */
function exactly(text) {
  return text.toLowerCase().trim().replace(/\s+/g, " ");
}

/**
 * Those of `known` that are a letter added, lost, changed or swapped from `word`.
 * @param {string} word
 * @param {string[]} known
 */
function oneSlipFrom(word, known) {
  // A slip leaves one half of the word whole. Checking that first keeps lunr's automaton small.
  const middle = word.length >> 1;
  const [head, tail] = [word.slice(0, middle - 1), word.slice(middle)];
  const likely = known.filter(
    (other) => Math.abs(other.length - word.length) <= 1 && (other.startsWith(head) || other.endsWith(tail)),
  );
  if (!likely.length) return [];
  const words = lunr.TokenSet.fromArray([...new Set(likely)].sort());
  return words.intersect(lunr.TokenSet.fromFuzzyString(word, 1)).toArray();
}

export class Titles {
  #titles;
  #keys;

  /** @param {string[]} titles */
  constructor(titles) {
    this.#titles = titles;
    this.#keys = titles.map(letters);
  }

  /** @param {(game: number) => boolean} test */
  #where(test) {
    return [...this.#titles.keys()].filter(test);
  }

  /**
   * The games with this title. Those that also have its spacing and punctuation come first.
   * @param {string} text
   */
  named(text) {
    const key = letters(text);
    const alike = this.#where((game) => this.#keys[game] === key);
    const same = alike.filter((game) => exactly(this.#titles[game]) === exactly(text));
    return key ? [...new Set([...same, ...alike])] : same;
  }

  /**
   * How much of a game's title the text is, from 0 to 1, where it is the start, a part or a typo.
   * @param {string} text
   * @returns {[game: number, share: number][]}
   */
  resembling(text) {
    const key = letters(text);
    const slips = RESPELLABLE.test(key) ? oneSlipFrom(key, this.#keys) : [];
    const telling = key.length >= TELLING_LETTERS;
    /** @type {[number, number][]} */
    const shares = [];
    for (const [game, other] of this.#keys.entries()) {
      const isPart = telling ? other.includes(key) : other.startsWith(key);
      if (slips.includes(other)) shares.push([game, 1]);
      else if (isPart) shares.push([game, key.length / other.length]);
    }
    return shares;
  }

  /**
   * The games whose title has these emoji or marks, which are no words and so are in no index.
   * @param {string} symbols
   */
  containing(symbols) {
    return this.#where((game) => this.#titles[game].includes(symbols.trim()));
  }
}
