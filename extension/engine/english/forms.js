/** Puts the senses of a glossary entry into the form that the words around it call for. */

import { declension, firstOf, NOUNS, PEOPLE, THINGS, VERBS } from "./glossary.js";

/** @import { Entry, Sense } from "./glossary.js" */
/** @import { LightVerb, Marker } from "./grammar.js" */
/** @import { Tables } from "./index.js" */
/** @typedef {{text: string, cost: number}} Reading */
/**
 * What the words around a phrase ask of its last word. forms.py explains each field.
 * @typedef {{number?: string, case?: string, verb?: string} & {[flag in Flag]?: boolean}} Setting
 * @typedef {"predicate" | "qualifier" | "inSinhala" | "lone" | "destination"} Flag
 */

/**
 * The kinds of sense that can show what is asked.
 * @param {Setting} setting
 */
export function fitting({ number, case: wanted, verb, predicate, qualifier, lone }) {
  if (number === "indefinite" || wanted) return `${NOUNS}s${wanted === "dative" && !number ? VERBS : ""}`;
  if (verb && !predicate) return VERBS;
  return `${NOUNS}arxs${qualifier || number || lone ? "" : VERBS}`;
}

/**
 * The form that stands before another word: the plural of a thing, unless that is one like රටවල්.
 * @param {Sense} sense
 */
const stem = ({ part, text, plural }) => (PEOPLE.includes(part) || plural === `${text}වල්` ? text : plural);

export class Inflector {
  #rules;
  #grammar;
  #misfit;

  /** @param {Tables} tables */
  constructor({ rules, grammar }) {
    this.#rules = rules;
    this.#grammar = grammar;
    this.#misfit = rules.number("misfit");
  }

  /**
   * `hospital` + එකට.
   * @param {Entry} entry
   * @param {Marker} marker
   * @param {string} unmerged The marker as it stands, for the senses that cannot take it in.
   * @param {string} spelling
   * @returns {Generator<Reading>}
   */
  *withMarker(entry, marker, unmerged, spelling) {
    const fits = marker.marks === "thing" ? THINGS : marker.marks === "person" ? PEOPLE : NOUNS;
    const number = marker.number !== "any" ? marker.number : entry.inflection === "plural" ? "plural" : "definite";
    for (const { cost, sense } of this.#ranked(entry, `${fits}s`)) {
      if (fits.includes(sense.part) && (number !== "indefinite" || this.#hasSingular(sense))) {
        yield { text: this.#grammar.attach(this.#decline(sense, number, marker.case), marker.clitic), cost };
      } else if (PEOPLE.includes(sense.part)) {
        yield { text: sense.text + unmerged, cost: cost + this.#misfit };
      } else if (!`${VERBS}r`.includes(sense.part)) {
        yield { text: (stem(sense) || spelling) + unmerged, cost };
      }
    }
    yield { text: spelling + unmerged, cost: 1.5 * this.#misfit };
  }

  /**
   * `use` + කරන්න keeps its light verb. In `press` + කරන්න a verb of its own takes over the ending.
   * @param {Entry} entry
   * @param {LightVerb} light
   * @param {string} unmerged
   * @param {string} spelling
   * @returns {Generator<Reading>}
   */
  *withLightVerb(entry, light, unmerged, spelling) {
    for (const { cost, sense } of this.#ranked(entry, `v${light.kind}`)) {
      if ("ti".includes(sense.part)) {
        const text = this.#grammar.conjugate(sense.text, light.stem, light.ending);
        if (text) yield { text, cost };
      } else if ("vsa".includes(sense.part)) {
        yield { text: (sense.text || spelling) + unmerged, cost };
      } else if (sense.part !== "r") {
        yield { text: stem(sense) + unmerged, cost: cost + this.#misfit * (firstOf(entry.senses, VERBS) ? 3 : 1) };
      }
    }
    yield { text: spelling + unmerged, cost: 3 * this.#misfit };
  }

  /**
   * A word with no Sinhala marker after it.
   * @param {Entry} entry
   * @param {Setting} setting
   * @param {string} spelling
   * @returns {Generator<Reading>}
   */
  *alone(entry, setting, spelling) {
    const { inflection } = entry;
    for (const { cost, sense } of this.#ranked(entry, fitting(setting))) {
      let forms;
      if (NOUNS.includes(sense.part)) forms = this.#nounForms(sense, inflection, setting);
      else if (VERBS.includes(sense.part)) forms = this.#verbForms(sense, inflection, setting);
      else if (sense.part === "a") forms = this.#adjectiveForms(sense.text, inflection, setting);
      else if (sense.part === "r") continue;
      else if (inflection === "past") forms = this.#verbForms({ part: "v", text: spelling }, inflection, setting);
      else forms = [sense.text || this.#rules.rewrite(`loan ${setting.case}`, spelling)];
      yield* forms.map((text, place) => ({ text, cost: cost + this.#rules.number("unusual_form") * place }));
    }
    yield { text: spelling, cost: (setting.lone ? 0.5 : 3) * this.#misfit };
  }

  /**
   * @param {Entry} entry
   * @param {string} fits
   */
  #ranked({ senses }, fits) {
    const misfit = (/** @type {Sense} */ { part }) => (fits.includes(part) ? 0 : this.#misfit);
    const ordered = senses.toSorted((a, b) => misfit(a) - misfit(b));
    return ordered.map((sense, place) => ({ sense, cost: this.#rules.number("later_sense") * place + misfit(sense) }));
  }

  /** @param {Sense} sense */
  #hasSingular({ part, text }) {
    return PEOPLE.includes(part) || this.#rules.match("declines", text) !== null;
  }

  /**
   * @param {Sense} sense
   * @param {string} number
   */
  #decline(sense, number, wanted = "direct") {
    if (!this.#hasSingular(sense)) number = "plural";
    else if (sense.part === "m" && number === "plural") number = "definite";
    return this.#rules.rewrite(
      `${declension(sense.part)} ${number} ${wanted}`,
      number === "plural" ? sense.plural : sense.text,
    );
  }

  /**
   * @param {Sense} sense
   * @param {string} inflection
   * @param {Setting} setting
   */
  #nounForms(sense, inflection, setting) {
    const { part, text } = sense;
    const wanted = inflection === "possessive" ? "genitive" : setting.case;
    if (inflection === "plural") return [this.#decline(sense, "plural", wanted)];
    if (part === "p" && setting.qualifier && !wanted) return [this.#rules.rewrite("qualifying person", text), text];
    if (setting.number || wanted || PEOPLE.includes(part))
      return [this.#decline(sense, setting.number || "definite", wanted)];
    if (setting.destination && part === "l") return [this.#decline(sense, "definite", "dative"), text, stem(sense)];
    return setting.qualifier || (setting.inSinhala && part !== "m") ? [stem(sense), text] : [text, stem(sense)];
  }

  /**
   * @param {{part: string, text: string}} sense
   * @param {string} inflection
   * @param {Setting} setting
   */
  #verbForms({ part, text }, inflection, { verb, qualifier }) {
    const unasked = inflection ? ["present"] : ["infinitive", "present"];
    const forms = inflection === "past" && verb !== "emphatic" ? ["past"] : verb ? [verb] : unasked;
    const texts = forms.map((form) => {
      const [[stem, ending]] = this.#rules.rows(`verb ${form}`);
      return this.#grammar.conjugate(part === "v" ? `${text} කරනවා` : text, stem, ending);
    });
    return [part === "v" && qualifier ? text : "", ...texts].filter(Boolean);
  }

  /**
   * @param {string} text
   * @param {string} inflection
   * @param {Setting} setting
   */
  #adjectiveForms(text, inflection, { qualifier, verb, predicate }) {
    if (inflection === "superlative") return [`${text}ම`];
    if (inflection === "adverb") return [`${text}ට`, `${text}ව`, `${text} විදිහට`];
    if (inflection === "comparative") text = `වඩා ${text}`;
    if (qualifier || verb === "emphatic") return [text];
    const forms = [text, this.#grammar.attach(text, "යි")];
    return predicate ? forms.reverse() : forms;
  }
}
