/** Reads the Sinhala marker or light verb after an English word, and puts a Sinhala word in the same form. */

import { whole } from "./rules.js";

/** @import { Files } from "../files.js" */
/** @import { Rules } from "./rules.js" */
/** @typedef {{marks: string, number: string, case: string, clitic: string}} Marker */
/** @typedef {{kind: string, stem: string, ending: string}} LightVerb */

const STEMS = ["present", "past", "perfect"];

export class Grammar {
  #rules;
  #meanings;
  #marker;
  #lightVerbs;
  #principalParts;

  /**
   * @param {Files} files
   * @param {Rules} rules
   */
  constructor(files, rules) {
    this.#rules = rules;
    this.#meanings = new Map(rules.rows("marker").flatMap((row) => row[3].split(" ").map((form) => [form, row])));
    const longestFirst = [...this.#meanings.keys()].sort((a, b) => b.length - a.length);
    this.#marker = whole(`(${longestFirst.join("|")})(${rules.rows("clitics")[0][0]})`);
    this.#lightVerbs = rules
      .rows("light_verb")
      .map(([kind, stem, pattern]) => ({ kind, stem, pattern: whole(pattern) }));
    this.#principalParts = new Map(files.table("english_verbs").map((row) => [row[0], row]));
  }

  /**
   * @param {string} text
   * @returns {Marker | undefined}
   */
  readMarker(text) {
    const found = text === "වත්" ? null : this.#marker.exec(text);
    const meaning = found && this.#meanings.get(found[1]);
    return meaning ? { marks: meaning[0], number: meaning[1], case: meaning[2], clitic: found[2] } : undefined;
  }

  /**
   * @param {string} text
   * @returns {LightVerb | undefined}
   */
  readLightVerb(text) {
    for (const { kind, stem, pattern } of this.#lightVerbs) {
      const found = pattern.exec(text);
      if (found) return { kind, stem, ending: found[1] };
    }
    return undefined;
  }

  /**
   * @param {string} word
   * @param {string} clitic
   */
  attach(word, clitic) {
    return clitic ? this.#rules.rewrite("attach", `${word}+${clitic}`) : word;
  }

  /**
   * A verb given in its -නවා form, in another form; empty if it has no such form. A compound conjugates its last part.
   * @param {string} verb
   * @param {string} stem
   * @param {string} ending
   */
  conjugate(verb, stem, ending) {
    for (let start = 0; start < verb.length; start++) {
      const part = this.#principalParts.get(verb.slice(start))?.[STEMS.indexOf(stem)];
      if (!part) continue;
      const text = this.#rules.rewrite(`conjugate ${stem}`, `${verb.slice(0, start)}${part}+${ending}`);
      return text.includes("+") ? "" : text;
    }
    return "";
  }
}
