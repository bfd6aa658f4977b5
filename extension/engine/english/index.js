/** Applies the `english` and `translate` options. It mirrors server/liyanna/conversion/english/. */

import { firstOf, Glossary } from "./glossary.js";
import { Grammar } from "./grammar.js";
import { LoanFinder } from "./loans.js";
import { Normaliser } from "./normaliser.js";
import { Passage } from "./passage.js";
import { cheapest, Rules } from "./rules.js";
import { Translator } from "./translator.js";
import { Vocabulary } from "./vocabulary.js";
import { WordReader } from "./words.js";

/** @import { Files } from "../files.js" */
/** @import { Translation } from "./translator.js" */
/** @import { Word } from "./words.js" */
/** @typedef {"sinhala" | "english" | "other"} Kind */
/** @typedef {{source: string, text: string, kind: Kind, alternatives: string[], confidence: number, pinned: boolean}} Segment */
/** @typedef {{english: string, translate: string[], alternatives: number}} Options */
/** @typedef {{rules: Rules, glossary: Glossary, grammar: Grammar, vocabulary: Vocabulary}} Tables */
/** @typedef {(words: string[]) => number} LogProb The natural log probability of a run of Sinhala words. */

export class EnglishModes {
  #tables;
  #normaliser;
  #reader;
  #translator;
  /** @type {LoanFinder | undefined} Only translation needs it. */
  #loans;

  /**
   * @param {Files} files
   * @param {{logProb: LogProb}} wordModel
   */
  constructor(files, wordModel) {
    const rules = new Rules(files);
    this.#tables = {
      rules,
      glossary: new Glossary(files, rules),
      grammar: new Grammar(files, rules),
      vocabulary: new Vocabulary(files, rules),
    };
    this.#normaliser = new Normaliser(files, this.#tables);
    this.#reader = new WordReader(files, this.#tables, this.#normaliser);
    this.#translator = new Translator(this.#tables, this.#reader, (words) => wordModel.logProb(words));
  }

  /**
   * New segments with the same sources, in which English is spelt or translated.
   * @param {Segment[]} segments
   * @param {Options} options
   * @returns {Segment[]}
   */
  apply(segments, options) {
    const [words, translating] = [this.#reader.readAll(segments), options.english === "translate"];
    const names = new Set(options.translate.map((entry) => entry.toLowerCase().trim().split(/\s+/).join(" ")));
    const finder =
      (names.size || translating) && (this.#loans ??= new LoanFinder(this.#tables, this.#normaliser.shorthand));
    const loans = finder ? finder.findAll(segments, names) : new Map();
    const wanted = this.#listed(new Passage(this.#tables, segments, words, loans), names);
    for (const [place, word] of words) if (word.acronym) words.delete(place);
    const passage = new Passage(this.#tables, segments, ...(translating ? [words, loans, wanted] : [wanted]));
    /** @type {Segment[]} */
    const result = [];
    for (let place = 0; place < segments.length; place++) {
      let found = passage.words.has(place)
        ? this.#translator.translate(passage, place, this.#wordsBefore(result))
        : passage.words.has(place + 2) && this.#translator.translateCount(passage, place);
      if (!found) {
        const word = options.english === "spell" && words.get(place);
        const counted = translating && this.#countWithWord(segments[place]);
        const text = counted || (word ? word.spelling + word.ending : this.#within(segments[place], options));
        found = text ? { last: place, texts: [text] } : undefined;
      }
      result.push(found ? this.#merge(passage, place, found, options.alternatives) : segments[place]);
      place = found?.last ?? place;
    }
    return result;
  }

  /**
   * `30mins` is විනාඩි 30.
   * @param {Segment} segment
   */
  #countWithWord({ text, pinned }) {
    const [, count, word] = (!pinned && this.#tables.rules.match("count_with_word", text)) || [];
    const typed = word?.toLowerCase();
    const entry = typed ? this.#tables.glossary.find(this.#normaliser.shorthand.get(typed) ?? typed) : undefined;
    const measure = entry && firstOf(entry.senses, "u");
    return measure && `${measure.plural} ${count}`;
  }

  /**
   * The new text, if there is one, of a segment that holds several words: `apiofficeyanawa`.
   * @param {Segment} segment
   * @param {Options} options
   */
  #within(segment, options) {
    const { text, kind, pinned } = segment;
    if (kind === "other" || pinned || !text.includes(" ") || !/[A-Za-z]/.test(text)) return undefined;
    /** @type {Segment[]} */
    const parts = (text.match(/ |[^ ]+/g) ?? []).map((part) => {
      const kind = part === " " ? "other" : /^[A-Za-z]/.test(part) ? "english" : "sinhala";
      return { ...segment, source: part, text: part, kind, alternatives: [] };
    });
    const changed = joined(this.apply(parts, options), "text");
    return changed === text ? undefined : changed;
  }

  /**
   * The words that the `translate` option names, alone or in a phrase, however they are typed or inflected.
   * @param {Passage} passage
   * @param {Set<string>} names
   */
  #listed(passage, names) {
    /** @type {Map<number, Word>} */
    const listed = new Map();
    for (const place of names.size ? passage.words.keys() : []) {
      /** @type {Word[]} */
      const run = [];
      for (let last = place; run.length < this.#tables.rules.number("longest_phrase"); last += 2) {
        run.push(passage.word(last));
        const meant = run.map((word) => word.meant).join(" ");
        const entry = this.#tables.glossary.find(meant);
        const forms = [meant, run.map((word) => word.typed).join(" "), entry?.lemma ?? meant];
        if (forms.some((form) => names.has(form)) && (entry || !passage.word(last).acronym)) {
          run.forEach((word, step) => listed.set(place + 2 * step, word));
        }
        if (!passage.englishAfter(last)) break;
      }
    }
    return listed;
  }

  /**
   * Up to two Sinhala words that end the output so far, with nothing but spaces after them.
   * @param {Segment[]} result
   */
  #wordsBefore(result) {
    const { rules } = this.#tables;
    const tail = result.slice(-4).map(({ text }) => text.slice(-rules.number("longest_word")));
    const words = tail.join("").split(" ").slice(-3).filter(Boolean);
    return words.slice(words.findLastIndex((word) => !rules.match("sinhala_word", word)) + 1).slice(-2);
  }

  /**
   * One segment for a phrase. Its other readings are the other senses, its spelling, and what `keep` gives.
   * @param {Passage} passage
   * @param {number} first
   * @param {Translation} translation
   * @param {number} count
   * @returns {Segment}
   */
  #merge(passage, first, { last, texts }, count) {
    const covered = passage.segments.slice(first, last + 1);
    const words = covered.map((_, step) => passage.words.get(first + step));
    const spelt = words.map((word, step) => (word ? word.spelling + word.ending : covered[step].text)).join("");
    const kept = [covered[0].text, ...covered[0].alternatives].map((text) => text + joined(covered.slice(1), "text"));
    const swears = words.some((word) => word && this.#tables.rules.match("swearing", word.meant));
    const innocent = words.some(Boolean) && !swears && !this.#reader.isObscene(kept[0]);
    const decent = [...texts, spelt].filter((text) => !(innocent && this.#reader.isObscene(text)));
    const [text, ...others] = new Set([...decent, ...kept]);
    const leastSure = cheapest(covered, ({ confidence }) => confidence);
    return {
      ...leastSure,
      source: joined(covered, "source"),
      text,
      kind: "english",
      alternatives: others.slice(0, count),
    };
  }
}

/**
 * @param {Segment[]} segments
 * @param {"source" | "text"} field
 */
const joined = (segments, field) => segments.map((segment) => segment[field]).join("");
