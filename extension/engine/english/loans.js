/** Finds English that the engine read as Sinhala letters: `opis eka` is ඔපිස් එක, and ඔපිස් is `office`. */

import { NOUNS, PEOPLE, VERBS } from "./glossary.js";
import { cheapest } from "./rules.js";
import { slipCost } from "./slips.js";
import { nextWord } from "./words.js";

/** @import { Segment, Tables } from "./index.js" */
/** @import { Word } from "./words.js" */

/** It takes a Sinhala reading for English only on firm evidence, so that no real Sinhala word is lost. */
export class LoanFinder {
  #tables;
  #shorthand;
  #people;
  /** @type {Map<string, string[]>} */
  #words = new Map();

  /**
   * @param {Tables} tables
   * @param {Map<string, string>} shorthand
   */
  constructor(tables, shorthand) {
    const { rules, glossary, vocabulary } = tables;
    this.#tables = tables;
    this.#shorthand = shorthand;
    this.#people = new Set(glossary.wordsOf(PEOPLE));
    for (const word of glossary.wordsOf(`${NOUNS}${VERBS}as`)) {
      const sound = vocabulary.sound(word);
      if (sound.endsWith("්") && sound.length >= rules.number("shortest_loan") && !word.endsWith("ing")) {
        this.#words.set(sound, [...(this.#words.get(sound) ?? []), word]);
      }
    }
  }

  /**
   * Loans by their place.
   * @param {Segment[]} segments
   * @param {Set<string>} listed The words that the user has named as English.
   */
  findAll(segments, listed) {
    /** @type {Map<number, Word>} */
    const loans = new Map();
    for (const [place, { source, text, kind, pinned }] of segments.entries()) {
      if (kind !== "sinhala" || pinned || source.length > this.#tables.rules.number("longest_word")) continue;
      const [typed, meant] = [source.toLowerCase(), this.#meant(segments, place, listed)];
      const word = meant ? { typed, meant, ending: "", spelling: text, acronym: false } : this.#person(typed, text);
      if (word) loans.set(place, word);
    }
    return loans;
  }

  /**
   * `bossta`, read as බොස්ට.
   * @param {string} typed
   * @param {string} text
   */
  #person(typed, text) {
    const { rules, grammar, vocabulary } = this.#tables;
    const meant = rules.match("with_ending", typed)?.[1];
    if (!meant || !this.#people.has(meant)) return undefined;
    const spelling = vocabulary.spell(meant);
    const ending = text.startsWith(spelling) ? text.slice(spelling.length) : text;
    return grammar.readMarker(ending) && { typed: meant, meant, ending, spelling, acronym: false };
  }

  /**
   * @param {Segment[]} segments
   * @param {number} place
   * @param {Set<string>} listed
   */
  #meant(segments, place, listed) {
    const { rules, grammar, vocabulary } = this.#tables;
    const [{ source, text }, following] = [segments[place], nextWord(segments, place)];
    const [typed, sound] = [source.toLowerCase(), rules.substitute("loan_sound", text)];
    const isMarked = () => grammar.readMarker(following) ?? grammar.readLightVerb(following);
    const named = listed.has(typed) && (text.length >= rules.number("shortest_loan") || isMarked());
    if (named || this.#shorthand.has(typed) || rules.words("discourse_markers").includes(typed)) {
      const meant = this.#shorthand.get(typed) ?? typed;
      if (vocabulary.sound(meant) === sound) return meant;
    }
    if (!text.endsWith("්")) return undefined;
    const words = this.#words.get(sound) ?? this.#words.get(rules.substitute("silent_r", sound));
    if (!words || !(words.includes(source) || isMarked())) return undefined;
    return cheapest(words, (word) => slipCost(rules, typed, word));
  }
}
