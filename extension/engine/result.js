/** What a conversion returns. */

/**
 * @typedef {object} Segment A stretch of the input, and what it became.
 * @property {string} source
 * @property {string} text
 * @property {"sinhala" | "english" | "other"} kind
 * @property {string[]} alternatives
 * @property {number} confidence The chance that the text is right.
 * @property {boolean} pinned The user's own choice gave this text, so no English mode may change it.
 */

/**
 * @param {string} source
 * @param {string} text
 * @param {Segment["kind"]} kind
 * @returns {Segment}
 */
export function segment(source, text, kind) {
  return { source, text, kind, alternatives: [], confidence: 1, pinned: false };
}

/**
 * What /v1/convert returns.
 * @param {Segment[]} segments
 * @param {string[]} [suggestions]
 */
export function conversion(segments, suggestions) {
  return {
    text: segments.map(({ text }) => text).join(""),
    segments: segments.map(({ source, text, kind, alternatives, confidence }) => ({
      source,
      text,
      kind,
      alternatives,
      confidence,
    })),
    ...(suggestions && { suggestions }),
  };
}
