/** The trained English model: how common each word is, how it is spelt in Sinhala, and how letters sound. */

import { without } from "./rules.js";

/** @import { Files } from "../files.js" */
/** @import { Rules } from "./rules.js" */

const FORMAT_VERSION = 2;

/**
 * A search of lines that are sorted by their first field. It gives the rest of the key's line.
 * @param {string} lines
 * @returns {(key: string) => string | undefined}
 */
function sortedTable(lines) {
  return (key) => {
    const wanted = `${key}\t`;
    let [low, high] = [0, lines.length];
    while (low < high) {
      const start = lines.lastIndexOf("\n", ((low + high) >> 1) - 1) + 1;
      const line = lines.slice(start, lines.indexOf("\n", start));
      if (line.startsWith(wanted)) return line.slice(wanted.length);
      if (line < wanted) low = start + line.length + 1;
      else high = start;
    }
    return undefined;
  };
}

export class Vocabulary {
  #rules;
  #chosen;
  #words;
  #letters;
  #skeletons;
  #slips;

  /**
   * @param {Files} files
   * @param {Rules} rules
   */
  constructor(files, rules) {
    const model = files.model("english", FORMAT_VERSION);
    this.#rules = rules;
    this.#chosen = new Map(files.table("english_spellings").map(([word, spelling]) => [word, spelling]));
    this.#words = sortedTable(model.text("words.tsv"));
    this.#letters = sortedTable(model.text("letters.tsv"));
    this.#skeletons = sortedTable(model.text("skeletons.tsv"));
    this.#slips = sortedTable(model.text("slips.tsv"));
  }

  /**
   * A listed word's negative log probability among the English words of comments, or 0.
   * @param {string} word
   */
  cost(word) {
    const learned = parseInt(this.#words(word) ?? "0");
    return this.#chosen.has(word) ? Math.min(learned || Infinity, this.#rules.number("common_cost")) : learned;
  }

  /**
   * A lower-case word in Sinhala letters. An unlisted one is read as two listed words, or letter by letter.
   * @param {string} word
   * @returns {string}
   */
  spell(word) {
    if (this.cost(word)) return this.#chosen.get(word) ?? this.#words(word)?.split("\t")[1] ?? this.#soundOut(word);
    const stem = without(without(word, "s"), "'");
    if (word.endsWith("s") && this.cost(stem)) return `${this.spell(stem)}ස්`;
    let [least, split] = [this.#rules.number("most_compound_cost") + 1, 0];
    for (let place = 3; place < word.length - 3; place++) {
      const [head, tail] = [this.cost(word.slice(0, place)), this.cost(word.slice(place))];
      if (head && tail && head + tail < least && !"aeiou".includes(word[place])) [least, split] = [head + tail, place];
    }
    return split ? this.spell(word.slice(0, split)) + this.spell(word.slice(split)) : this.#soundOut(word);
  }

  /** @param {string} words */
  spellAll(words) {
    return words.replace(/[^ ]+/g, (word) => this.spell(word));
  }

  /**
   * The spelling, with the letters merged that writers of loan words mix up.
   * @param {string} words
   */
  sound(words) {
    return this.#rules.substitute("loan_sound", this.spellAll(words));
  }

  /** @param {string} skeleton */
  withSkeleton(skeleton) {
    return this.#skeletons(skeleton)?.split(" ") ?? [];
  }

  /** @param {string} typed */
  listedCorrections(typed) {
    return this.#slips(typed)?.split(" ") ?? [];
  }

  /**
   * Each letter sounds as in the widest window around it that training stored.
   * @param {string} word
   */
  #soundOut(word) {
    const [padded, windows] = [`^^^${word}$$$$`, this.#rules.words("windows")];
    let sounds = "";
    for (let place = 0; place < word.length; place++) {
      let sound;
      for (let level = windows.length - 1; level >= 0 && sound === undefined; level--) {
        const [left, right] = windows[level];
        sound = this.#letters(level + padded.slice(place + 3 - Number(left), place + 4 + Number(right)));
      }
      sounds += sound ?? "";
    }
    return ["glides", "signs", "rakaransaya"].reduce((text, step) => this.#rules.substitute(step, text), sounds);
  }
}
