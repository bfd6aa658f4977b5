/** Picks out the English words among a text's segments, and normalises them. */

/** @import { Files } from "../files.js" */
/** @import { Segment, Tables } from "./index.js" */
/** @import { Normaliser } from "./normaliser.js" */
/** @typedef {{typed: string, meant: string, ending: string, spelling: string, acronym: boolean}} Word */

/**
 * The text one space to the right, if there is any.
 * @param {Segment[]} segments
 * @param {number} place
 */
export const nextWord = (segments, place) => (segments[place + 1]?.source === " " && segments[place + 2]?.text) || "";

/**
 * The words one space away on either side.
 * @param {Segment[]} segments
 * @param {number} place
 */
const neighbours = (segments, place) =>
  [-1, 1].flatMap((step) => (segments[place + step]?.source === " " && segments[place + 2 * step]) || []);

export class WordReader {
  #tables;
  #normaliser;
  #acronyms;
  #obscenities;

  /**
   * @param {Files} files
   * @param {Tables} tables
   * @param {Normaliser} normaliser
   */
  constructor(files, tables, normaliser) {
    this.#tables = tables;
    this.#normaliser = normaliser;
    this.#acronyms = new Set(files.table("english_acronyms").flatMap(([, entries]) => entries.split(" ")));
    const obscene = [...files.table("obscenities"), ...tables.rules.rows("rude_spelling")];
    this.#obscenities = new RegExp(obscene.map(([pattern]) => pattern).join("|"));
  }

  /**
   * The English words that a mode may change, by their place among the segments.
   * @param {Segment[]} segments
   */
  readAll(segments) {
    const { rules } = this.#tables;
    /** @type {Map<number, Word>} */
    const words = new Map();
    for (const [place, segment] of segments.entries()) {
      if (segment.pinned || segment.kind === "sinhala" || segment.text.length > rules.number("longest_word")) continue;
      const word = segment.kind === "other" ? this.#unmask(segment) : this.#read(segments, place);
      const isWordLetter = () =>
        rules.words("word_letters").includes(segment.source) &&
        neighbours(segments, place).some((other) => other.kind === "english" && other.source.length > 1);
      if (word && (word.typed.length > 1 || isWordLetter())) words.set(place, word);
    }
    return words;
  }

  /**
   * An innocent word whose Sinhala spelling would be obscene keeps its Latin letters.
   * @param {string} meant
   * @param {string} latin
   */
  spell(meant, latin) {
    const spelling = this.#tables.vocabulary.spellAll(meant);
    return this.isObscene(spelling) && !this.#tables.rules.match("swearing", meant) ? latin : spelling;
  }

  /** @param {string} text */
  isObscene(text) {
    return text.split(" ").some((word) => this.#obscenities.test(word));
  }

  /**
   * @param {Segment[]} segments
   * @param {number} place
   * @returns {Word | undefined}
   */
  #read(segments, place) {
    const { rules, grammar } = this.#tables;
    const { source, text } = segments[place];
    const match = rules.match(
      "word",
      text
        .normalize("NFD")
        .replace(/[\u0300-\u036f]/g, "")
        .replaceAll("’", "'"),
    );
    if (!match) return undefined;
    const [latin, ending, typed] = [match[1], match[2].normalize("NFC"), match[1].toLowerCase()];
    const marked = grammar.readMarker(nextWord(segments, place)) !== undefined;
    const name = !marked && place > 1 && segments[place - 1].source === " " && !!rules.match("capitalised", source);
    let acronym = this.#isAcronym(latin, this.#isShouted(segments, place), marked || ending !== "");
    let meant = acronym ? typed : this.#normaliser.correct(typed, name);
    if (marked) meant = rules.rewrite("before marker", meant);
    acronym ||= !/[aeiouy]/.test(meant) && !this.#normaliser.isCommon(meant);
    return { typed, meant, ending, spelling: this.spell(meant, latin), acronym };
  }

  /**
   * @param {string} latin
   * @param {boolean} shouted
   * @param {boolean} marked
   */
  #isAcronym(latin, shouted, marked) {
    const { rules, vocabulary } = this.#tables;
    const typed = latin.toLowerCase();
    const shorthand = this.#normaliser.shorthand.has(typed);
    if (this.#acronyms.has(typed) || (this.#acronyms.has(latin) && !shouted)) return true;
    if (marked && shorthand && this.#acronyms.has(latin.toUpperCase())) return true;
    if (!rules.match("capitals", latin) || this.#normaliser.isCommon(typed)) return false;
    if (rules.match("roman_numeral", latin) && !shorthand) return true;
    const real = typed.length > rules.number("longest_acronym") && (shorthand || vocabulary.cost(typed));
    return !(shouted || real || rules.words("loud_shorthand").includes(typed));
  }

  /**
   * `KEEP IT UP` is shouted, and `EPF ETF` is not.
   * @param {Segment[]} segments
   * @param {number} place
   */
  #isShouted(segments, place) {
    const { rules } = this.#tables;
    const isLoud = (/** @type {Segment} */ { source, kind }) =>
      rules.match("capitals", source) &&
      ![source, source.toLowerCase()].some((form) => this.#acronyms.has(form)) &&
      (kind === "sinhala" || this.#normaliser.isCommon(source.toLowerCase()));
    return !!rules.match("capitals", segments[place].source) && neighbours(segments, place).some(isLoud);
  }

  /**
   * @param {Segment} segment
   * @returns {Word | undefined}
   */
  #unmask({ source, text }) {
    if (text !== source || !this.#tables.rules.match("with_digit", source)) return undefined;
    const typed = source.toLowerCase();
    const meant = this.#normaliser.unmask(typed);
    return meant ? { typed, meant, ending: "", spelling: this.spell(meant, source), acronym: false } : undefined;
  }
}
