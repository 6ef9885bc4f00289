/** Reads what was typed: the filters that it asks for, and the words left to search for. */
/** @import { Choice, Phrase, Phrases } from "./table.d.ts" */

import { isStopWord, wordsOf } from "./terms.js";

const LONGEST_QUERY = 300;
const MOST_WORDS = 12;

/** @type {Map<Phrase, RegExp>} */
const patterns = new Map();

/**
 * @param {string} text
 * @param {Phrases} phrases
 * @returns {{ words: string[], choices: Choice[] }}
 */
export function readQuery(text, phrases) {
  const typed = wordsOf([...text].slice(0, LONGEST_QUERY).join(""));
  const clear = take(` ${typed.join(" ")} `, phrases.clear, phrases);
  if (!clear.choices.length) {
    // Stop words are searched for only where there is nothing else, as titles have them.
    const telling = typed.filter((word) => !isStopWord(word));
    return { words: (telling.length ? telling : typed).slice(0, MOST_WORDS), choices: [] };
  }
  const hinted = take(clear.line, phrases.hints, phrases);
  if (tellingWords(hinted.line, phrases).length) {
    return { words: tellingWords(clear.line, phrases), choices: clear.choices };
  }
  return { words: [], choices: [...clear.choices, ...hinted.choices] };
}

/**
 * @param {string} line
 * @param {Phrases} phrases
 */
function tellingWords(line, phrases) {
  return wordsOf(line)
    .filter((word) => !isStopWord(word) && !phrases.filler.includes(word))
    .slice(0, MOST_WORDS);
}

/**
 * The line with `|` in place of each phrase found, and what those phrases ask for.
 * @param {string} line
 * @param {Phrase[]} wanted
 * @param {Phrases} phrases
 */
function take(line, wanted, phrases) {
  /** @type {Choice[]} */
  const choices = [];
  for (const phrase of wanted) {
    if (!line.match(phrase.cue)) continue;
    const pattern = patterns.get(phrase) ?? new RegExp(`(?<= )(?:${phrase.pattern})(?= )`, "g");
    patterns.set(phrase, pattern);
    line = line.replace(pattern, (found) => {
      const names = found.match(new RegExp(phrases.name_pattern, "g")) ?? [];
      const named = names.map((name) => phrases.names[name] ?? name);
      for (const [name, value] of phrase.choices) {
        for (const each of value === "*" ? named : [value]) choices.push([name, each]);
      }
      return "|";
    });
  }
  return { line, choices };
}
