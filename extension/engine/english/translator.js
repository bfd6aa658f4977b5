/** Translates one English phrase of a text, together with the Sinhala marker after it. */

import { fitting, Inflector } from "./forms.js";
import { firstOf, NOUNS, SPELT, THINGS, VERBS } from "./glossary.js";
import { cheapest, without } from "./rules.js";

/** @import { Reading, Setting } from "./forms.js" */
/** @import { Entry, Sense } from "./glossary.js" */
/** @import { LogProb, Tables } from "./index.js" */
/** @import { Passage } from "./passage.js" */
/** @import { WordReader } from "./words.js" */
/** @typedef {Entry & {others: Sense[], last: number, spelling: string}} Term An entry, as found in the text. */
/** @typedef {{last: number, texts: string[]}} Translation The last segment that it covers, and its texts, best first. */

const COMMON_NOUNS = `${THINGS}p`;

/** @param {Iterable<Reading>} readings */
const best = (readings) => cheapest([...readings], ({ cost }) => cost).text;
/** @param {string} text */
const wordsIn = (text) => text.split(" ").filter(Boolean);

export class Translator {
  #rules;
  #glossary;
  #grammar;
  #inflector;
  #reader;
  #logProb;

  /**
   * @param {Tables} tables
   * @param {WordReader} reader
   * @param {LogProb} logProb
   */
  constructor(tables, reader, logProb) {
    this.#rules = tables.rules;
    this.#glossary = tables.glossary;
    this.#grammar = tables.grammar;
    this.#inflector = new Inflector(tables);
    this.#reader = reader;
    this.#logProb = logProb;
  }

  /**
   * Translate the phrase that starts at a word.
   * @param {Passage} passage
   * @param {number} place
   * @param {string[]} left The Sinhala words before it.
   * @returns {Translation}
   */
  translate(passage, place, left) {
    const subject = this.#rules.words("subjects").includes(passage.words.get(place - 2)?.meant ?? "");
    const term = this.#term(passage, place);
    const [name, word] = [passage.after(term.last), passage.words.get(term.last + 2)];
    if (
      this.#rules.words("titles_after").includes(term.lemma) &&
      name &&
      this.#rules.match("capitalised", name.source)
    ) {
      return {
        last: term.last + 2,
        texts: [`${word ? word.spelling + word.ending : name.text} ${term.senses[0].text}`],
      };
    }
    const plain = subject ? { verb: "present", predicate: !firstOf(term.senses, VERBS) } : {};
    const { opening = "", head = term, setting = plain, closing = "" } = this.#govern(passage, term, subject) ?? {};
    const [last, inflect] = this.#inflection(passage, head, setting);
    const right = closing ? wordsIn(closing) : passage.sinhalaAfter(last);
    const texts = this.#rank(inflect(head), [...left, ...wordsIn(opening)].slice(-2), right);
    texts.push(...head.others.map((sense) => best(inflect({ ...head, senses: [sense] }))));
    return { last, texts: texts.map((text) => opening + text + closing) };
  }

  /**
   * Sinhala puts a measure before its number: `10 days` is දවස් 10.
   * @param {Passage} passage
   * @param {number} place
   * @returns {Translation | undefined}
   */
  translateCount(passage, place) {
    const count = passage.segments[place];
    if (count.pinned || !this.#rules.match("count", count.source) || !passage.after(place)) return undefined;
    if (place && !/[ \n]$/.test(passage.segments[place - 1].source)) return undefined;
    const { senses, others, last } = this.#term(passage, place + 2);
    const measure = firstOf([...senses, ...others], "u");
    return measure && !passage.word(last).ending ? { last, texts: [`${measure.plural} ${count.text}`] } : undefined;
  }

  /**
   * The longest glossary entry that starts at a word; failing that, the word as a loan.
   * @param {Passage} passage
   * @param {number} place
   * @returns {Term}
   */
  #term(passage, place) {
    let { meant: phrase, spelling } = passage.word(place);
    let [entry, last] = [this.#glossary.find(phrase) ?? this.#borrow(phrase), place];
    for (let end = place + 2; end < place + 2 * this.#rules.number("longest_phrase"); end += 2) {
      if (!this.#glossary.openings.has(phrase) || !passage.englishAfter(end - 2)) break;
      phrase += ` ${passage.word(end).meant}`;
      const longer = this.#glossary.find(phrase);
      if (longer) [entry, last] = [longer, end];
    }
    if (last === place && passage.isName(place)) {
      return { lemma: entry.lemma, inflection: "", senses: [SPELT], others: entry.senses, last, spelling };
    }
    if (last === place && this.#opensCompound(passage, place, entry)) {
      [entry, last] = [{ lemma: "", inflection: "", senses: [SPELT] }, place + 2];
    }
    if (["plural", "past"].includes(entry.inflection)) spelling = this.#reader.spell(entry.lemma, entry.lemma);
    else for (let at = place + 2; at <= last; at += 2) spelling += ` ${passage.word(at).spelling}`;
    const person = passage.suffix(last).marker?.marks === "person";
    const [senses, others] = this.#glossary.pick(entry.senses, passage.around(place, last), person);
    return { ...entry, senses, others, last, spelling };
  }

  /**
   * Whether a word and the next are one loan, which is spelt whole: `gas cooker eka`, `shut down karanna`.
   * @param {Passage} passage
   * @param {number} place
   * @param {Entry} entry
   */
  #opensCompound(passage, place, { inflection, senses }) {
    if (!passage.englishAfter(place) || !["", "progressive"].includes(inflection)) return false;
    const [second, { marker, light }] = [passage.word(place + 2).meant, passage.suffix(place + 2)];
    const [thing, lead] = [marker?.marks === "thing", senses[0].part];
    if (this.#rules.words("particles").includes(second)) return VERBS.includes(lead) && (thing || !!light);
    const head = (this.#glossary.find(second)?.senses[0] ?? SPELT).part;
    if (inflection === "progressive" && !passage.words.has(place - 2)) return COMMON_NOUNS.includes(head);
    return thing && (senses.every(({ part }) => VERBS.includes(part)) || (head === "s" && COMMON_NOUNS.includes(lead)));
  }

  /**
   * @param {string} english
   * @returns {Entry}
   */
  #borrow(english) {
    const lemma = without(english, "'s");
    if (lemma === english) return { lemma, inflection: "", senses: [SPELT] };
    const text = this.#reader.spell(lemma, lemma);
    return { lemma, inflection: "possessive", senses: [{ part: "k", text, plural: text }] };
  }

  /**
   * Articles, prepositions and auxiliaries become the form of the word they govern, and a word after it.
   * @param {Passage} passage
   * @param {Term} first
   * @param {boolean} subject
   */
  #govern(passage, first, subject) {
    /** @type {Setting} */
    const setting = {};
    let [head, opening, closing] = [first, "", ""];
    for (let count = 0; count < this.#rules.number("most_governors"); count++) {
      const sense = head.senses.filter(({ part }) => part === "r").at(subject ? -1 : 0);
      if (!sense || !passage.englishAfter(head.last)) break;
      const [form] = sense.text.split(" ");
      const [, number, wanted, verb, predicate] = this.#rules.rows("governor").find(([name]) => name === form) ?? [];
      const asked = Object.entries({ number, case: wanted, verb, predicate }).filter(([, value]) => value !== "-");
      Object.assign(setting, Object.fromEntries(asked));
      closing = sense.text.slice(form.length) + closing;
      head = this.#term(passage, head.last + 2);
    }
    if (head === first) return undefined;
    for (let count = 0; count < this.#rules.number("most_qualifiers"); count++) {
      const next = !(setting.verb && firstOf(head.senses, VERBS)) && this.#qualified(passage, head);
      if (!next) break;
      opening += `${best(this.#inflector.alone(head, { qualifier: true }, head.spelling))} `;
      head = next;
    }
    // In `can help karanna` the Sinhala verb already has its form.
    if (passage.suffix(head.last).light || !(firstOf(head.senses, fitting(setting)) || closing)) return undefined;
    return { opening, head, setting, closing };
  }

  /**
   * The noun or adjective that a word qualifies, if one follows it.
   * @param {Passage} passage
   * @param {Term} term
   */
  #qualified(passage, { senses, inflection, last }) {
    const qualifies = COMMON_NOUNS.includes(senses[0].part) || firstOf(senses, "as");
    if (!qualifies || inflection === "plural" || !passage.englishAfter(last)) return undefined;
    const head = this.#term(passage, last + 2);
    const fits =
      senses[0].part === "a" ? firstOf(head.senses, `${COMMON_NOUNS}sa`) : COMMON_NOUNS.includes(head.senses[0].part);
    return fits && !passage.suffix(head.last).light ? head : undefined;
  }

  /**
   * The last segment that a term's readings cover (the marker's, if there is one), and how to get them.
   * @param {Passage} passage
   * @param {Term} term
   * @param {Setting} setting
   * @returns {[number, (entry: Entry) => Iterable<Reading>]}
   */
  #inflection(passage, term, setting) {
    const [{ last, text: suffix, marker, light }, { ending }] = [passage.suffix(term.last), passage.word(term.last)];
    const [free, { senses, spelling }] = [this.#rules.match("free_marker", suffix), term];
    if (marker && (ending || !free || firstOf(senses, `${NOUNS}s`) || !firstOf(senses, "a"))) {
      return [last, (entry) => this.#inflector.withMarker(entry, marker, free ? ` ${suffix}` : suffix, spelling)];
    }
    if (light) return [last, (entry) => this.#inflector.withLightVerb(entry, light, ` ${suffix}`, spelling)];
    if (marker || (!setting.verb && this.#qualified(passage, term))) {
      setting = { ...setting, qualifier: true };
    } else if (suffix) {
      const lone = !passage.words.has(term.last - 2) && !term.inflection;
      setting = { ...setting, inSinhala: !ending, lone, destination: !!this.#rules.match("going", suffix) };
    } else if (!passage.after(term.last) && !setting.verb) {
      setting = { ...setting, predicate: true };
    }
    const attached = (/** @type {Reading} */ { text, cost }) => ({ text: this.#grammar.attach(text, ending), cost });
    return [term.last, (entry) => [...this.#inflector.alone(entry, setting, spelling)].map(attached)];
  }

  /**
   * @param {Iterable<Reading>} readings
   * @param {string[]} left
   * @param {string[]} right
   */
  #rank(readings, left, right) {
    const { number } = this.#rules;
    const sorted = [...readings].sort((a, b) => a.cost - b.cost);
    const distinct = sorted.filter(({ text }, place) => sorted.findIndex((other) => other.text === text) === place);
    const rivals = distinct
      .filter(({ cost }) => cost < sorted[0].cost + number("misfit") / 2)
      .slice(0, number("most_readings"));
    const scored =
      rivals.length < 2
        ? []
        : rivals.map(({ text, cost }) => {
            const words = wordsIn(text);
            const fit =
              this.#logProb([...left, ...words, ...right]) - number("frequency_discount") * this.#logProb(words);
            return { text, cost: Math.floor(1000 * (cost - fit) + 0.4) };
          });
    return [...new Set([...scored.sort((a, b) => a.cost - b.cost), ...distinct].map(({ text }) => text))];
  }
}
