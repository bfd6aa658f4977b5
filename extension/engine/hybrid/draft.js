/** Decodes a text's passages, and writes what was chosen into its segments. It is batch.py, a passage at a time. */

/** @import { Options } from "../options.js" */
/** @import { Segment } from "../result.js" */
/** @import { Parts } from "./engine.js" */
/** @import { Passage } from "./passages.js" */
/** @import { Position } from "./ranking/decoder.js" */
/** @import { Taught } from "./taught.js" */
import { isLower } from "../text/latin.js";
import { NATS_PER_STEP } from "./constants.js";
import { leaveIfEnglish, leaveIfForeign } from "./foreign.js";
import { UNSEEN } from "./models/spelling.js";
import { END } from "./passages.js";
import { F } from "./ranking/features.js";
import { isObsceneEdge, ruled, shares, textOf } from "./readings.js";
import { splitRun } from "./spacing.js";

/** @param {number} chance */
const rounded = (chance) => Math.floor(chance * 1e4 + 0.5) / 1e4;

export class Draft {
  /** @type {string[]} */
  suggestions = [];
  /** @type {{run: Segment, pieces: string[]}[]} Words that are really several. */
  runs = [];
  #options;
  #taught;
  #parts;

  /**
   * @param {Segment[]} segments
   * @param {Options} options
   * @param {Taught} taught
   * @param {Parts} parts
   */
  constructor(segments, options, taught, parts) {
    this.segments = segments;
    this.#options = options;
    this.#taught = taught;
    this.#parts = parts;
  }

  /** @param {Passage} passage */
  fill(passage) {
    const { decoder, models, scheme, suggester } = this.#parts;
    const { words, segments, isOpen } = passage;
    const last = segments[segments.length - 1];
    const completing =
      isOpen && this.#options.suggestions > 0 && !words.at(-1)?.settled && last === this.segments.at(-1);
    const { positions, want } = decoder.solve(passage, completing);
    /** @type {Segment[]} */
    let line = [];
    let strangers = 0;
    const runs = [];
    for (let place = passage.context; place < words.length; place++) {
      const [word, segment, { features }] = [words[place], segments[place], positions[place].edges[0]];
      if (!word.settled) {
        this.#choose(segment, positions[place], place === 0 || words[place - 1] === END);
        line.push(segment);
        const listedEnglish = features[F.english] > features[F.english_unlisted];
        if (features[F.rarity] >= NATS_PER_STEP * UNSEEN && !listedEnglish && !features[F.title]) strangers++;
        const unknown = features[F.new] + features[F.english_unlisted] + features[F.joined] + features[F.vanished] > 0;
        if (unknown && !word.lean && features[F.length] >= models.constants.number("run letters")) runs.push(place);
      } else if (segment.source.includes("\n")) {
        leaveIfForeign(line, strangers, this.#parts);
        leaveIfEnglish(line, this.#parts);
        [line, strangers] = [[], 0];
      }
    }
    leaveIfForeign(line, strangers, this.#parts);
    if (!isOpen && !passage.context) leaveIfEnglish(line, this.#parts);
    for (const place of runs) {
      const run = segments[place];
      if (run.kind === "other" || run.pinned || scheme.isDeliberate(run.source)) continue;
      const pieces = splitRun(run.source, positions[place].edges[0], models);
      if (pieces.length) this.runs.push({ run, pieces });
    }
    if (want) {
      const before = positions.at(-2)?.edges[0].candidate.last ?? models.language.stop;
      const readings = this.#ruled(last.source, positions[words.length - 1], before === models.language.stop, false);
      this.suggestions = suggester
        .suggest(last.source, readings, want, before, this.#taught)
        .slice(0, this.#options.suggestions);
    }
  }

  /**
   * @param {string} source
   * @param {Position} position
   * @param {boolean} first
   * @param {boolean} kept
   */
  #ruled(source, { edges }, first, kept) {
    const { scheme } = this.#parts;
    const keys = keysOf(source, first);
    const exact = !kept && scheme.isDeliberate(keys) ? scheme.readExactly(keys) : "";
    return ruled(edges, source, this.#taught.choices(source), exact, first, this.#parts);
  }

  /**
   * @param {Segment} segment
   * @param {Position} position
   * @param {boolean} first
   */
  #choose(segment, position, first) {
    const [parts, { source }, wanted] = [this.#parts, segment, this.#options.alternatives];
    const [best, ...rivals] = position.edges;
    segment.text = textOf(best, source, parts);
    segment.kind = best.candidate.stem ? "english" : "sinhala";
    segment.confidence = rounded(position.confidence);
    const others = [];
    const obscene = isObsceneEdge(best, segment.text, parts);
    if (
      obscene ||
      (first && parts.models.constants.listed.bound.has(segment.text)) ||
      this.#taught.choices(source).length ||
      parts.scheme.isDeliberate(keysOf(source, first))
    ) {
      const readings = this.#ruled(source, position, first, position.word.lean > 0);
      const { text, english, taught = false } = readings[0];
      const most = obscene && !taught ? parts.models.constants.number("overruled confidence") : 1;
      if (text !== segment.text || taught) segment.confidence = Math.min(rounded(shares(readings)[0]), most);
      Object.assign(segment, { text, kind: english ? "english" : "sinhala", pinned: taught });
      others.push(...readings.map((reading) => reading.text));
    } else if (wanted) {
      for (const edge of rivals) {
        const offered = textOf(edge, source, parts);
        if (!isObsceneEdge(edge, offered, parts)) others.push(offered);
      }
    }
    if (wanted) segment.alternatives = this.#alternatives(segment, others, wanted);
  }

  /**
   * The exact reading takes the last place, unless that is the only one.
   * @param {Segment} segment
   * @param {string[]} others
   * @param {number} wanted
   */
  #alternatives({ source, text }, others, wanted) {
    const distinct = [...new Set(others)].filter((other) => other !== text).slice(0, wanted);
    const exact = this.#parts.scheme.readExactly(source);
    if (!exact || exact === text || distinct.includes(exact) || this.#parts.obscenity.isObscene(exact)) return distinct;
    return [...distinct.slice(0, Math.max(wanted - 1, 1)), exact].slice(0, wanted);
  }
}

/**
 * Without the capital that a phone gives a sentence, which the key scheme would take for a key.
 * @param {string} source
 * @param {boolean} first
 */
function keysOf(source, first) {
  return first && isLower(source.slice(1)) ? source.toLowerCase() : source;
}
