/** A text's segments as the translator sees them: which words are English, and what stands around each. */

/** @import { Segment, Tables } from "./index.js" */
/** @import { Word } from "./words.js" */

export class Passage {
  #rules;
  #grammar;

  /**
   * @param {Tables} tables
   * @param {Segment[]} segments
   * @param {Map<number, Word>[]} words The English words that are to be translated.
   */
  constructor({ rules, grammar }, segments, ...words) {
    this.#rules = rules;
    this.#grammar = grammar;
    this.segments = segments;
    this.words = new Map(words.flatMap((some) => [...some]));
  }

  /** @param {number} place Where an English word is known to be. */
  word(place) {
    return /** @type {Word} */ (this.words.get(place));
  }

  /**
   * The next word, if only a space lies between and it may be merged.
   * @param {number} place
   */
  after(place) {
    const [gap, next] = this.segments.slice(place + 1, place + 3);
    return next && this.#rules.match("space", gap.source) && !gap.pinned && !next.pinned ? next : undefined;
  }

  /** @param {number} place */
  englishAfter(place) {
    return this.words.has(place + 2) && !this.word(place).ending && this.after(place) !== undefined;
  }

  /**
   * The Sinhala typed onto an English word or after it, the place where that ends, and what it means.
   * @param {number} place
   */
  suffix(place) {
    const [following, ending] = [this.after(place), this.segments[place + 3]];
    let [last, text] = [place, this.word(place).ending];
    if (
      !text &&
      following?.source === "1" &&
      ending &&
      !ending.pinned &&
      this.#grammar.readMarker(`එක${ending.text}`)
    ) {
      [last, text] = [place + 3, `එක${ending.text}`];
    } else if (!text && following?.kind === "sinhala") {
      [last, text] = [place + 2, following.text];
    }
    return { last, text, marker: this.#grammar.readMarker(text), light: this.#grammar.readLightVerb(text) };
  }

  /**
   * Whether capitals set this word and the English one beside it apart, as in `mama Food City giya`.
   * @param {number} place
   */
  isName(place) {
    const { segments } = this;
    const isPlain = (/** @type {number} */ at) =>
      segments[at]?.kind === "sinhala" && /^\P{Lu}*\p{Ll}\P{Lu}*$/u.test(segments[at].source);
    return [place - 2, place].some(
      (first) =>
        this.words.has(first) &&
        this.englishAfter(first) &&
        [first, first + 2].every((at) => this.#rules.match("capitalised", segments[at].source)) &&
        [first - 2, first + 4].some(isPlain),
    );
  }

  /**
   * The words at each distance from a phrase, as far as its sentence goes.
   * @param {number} first
   * @param {number} last
   */
  *around(first, last) {
    let sides = [-1, 1];
    for (let distance = 1; distance <= 2 * this.#rules.number("cue_reach"); distance++) {
      const at = (/** @type {number} */ step) => (step < 0 ? first : last) + step * distance;
      sides = sides.filter(
        (step) => this.segments[at(step)] && !this.#rules.match("sentence_end", this.segments[at(step)].source),
      );
      yield sides.map(at).flatMap((place) => {
        const { text } = this.segments[place];
        return text.length > this.#rules.number("longest_word")
          ? []
          : (this.words.get(place)?.meant ?? text.toLowerCase()).split(" ");
      });
    }
  }

  /**
   * Up to two Sinhala words that follow with only spaces between.
   * @param {number} place
   */
  sinhalaAfter(place) {
    const words = [];
    for (const { text } of this.segments.slice(place + 1, place + 5)) {
      if (this.#rules.match("sinhala_word", text)) words.push(text);
      else if (!this.#rules.match("space", text)) break;
    }
    return words;
  }
}
