/** The ranker's weights, which meet their features by name. */

/** @import { Files } from "../../files.js" */
import { ModelError, rowsOf } from "../../files.js";
import { FEATURES } from "../ranking/features.js";

const FORMAT_VERSION = 2;
export const PAIR_STEP = 1 / 32;

export class Weights {
  /**
   * liyanna/conversion/hybrid/models/weights.py describes each.
   * @param {Files} files
   */
  constructor(files) {
    const model = files.model("weights", FORMAT_VERSION);
    const { first, final, trust, inputs } = model.card.settings;
    const unknown = [...inputs, ...Object.keys({ ...first, ...final, ...trust })].find(
      (name) => !FEATURES.includes(name),
    );
    if (unknown) throw new ModelError(`${model.cardPath} names a feature that this release lacks: ${unknown}`);
    /** @param {Record<string, number>} named */
    const byPosition = (named) => Float64Array.from(FEATURES, (name) => named[name] ?? 0);
    this.first = byPosition(first);
    this.final = byPosition(final);
    this.trust = byPosition(trust);
    this.output = Float64Array.from(model.array("output"));
    const rows = rowsOf(model.array("hidden"));
    /** [feature][unit] */
    this.hidden = FEATURES.map((name) => Float64Array.from(rows[inputs.indexOf(name)] ?? []));
    this.pairs = model.array("pairs");
  }
}
