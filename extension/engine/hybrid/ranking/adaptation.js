/** Adapts to one passage: the habits of its typist, and its register. */

/** @import { Position } from "./decoder.js" */
import { F, softmax } from "./features.js";

const FLOOR = 1e-6;

/**
 * Give each edge the log ratio of how much likelier it is, given what the passage's other words say of a hidden class.
 * Returns, for each position, the probability of class 0.
 * @param {Position[]} positions
 * @param {"style" | "register"} feature
 * @param {number} trust
 */
export function adapt(positions, feature, trust) {
  const [column, ofStyle] = [F[feature], feature === "style"];
  const evidence = positions.map(({ edges }) =>
    (ofStyle ? edges[0].candidate.styles : edges[0].candidate.registers).map((_, kind) => {
      let likelihood = FLOOR;
      for (const { candidate } of edges)
        likelihood += candidate.share * (ofStyle ? candidate.styles : candidate.registers)[kind];
      return trust * Math.log(likelihood);
    }),
  );
  const overall = evidence[0].map((_, kind) => evidence.reduce((sum, own) => sum + own[kind], 0));
  return positions.map(({ edges }, position) => {
    const belief = softmax(overall.map((all, kind) => all - evidence[position][kind]));
    for (const { candidate, features } of edges) {
      const ratios = ofStyle ? candidate.styles : candidate.registers;
      let expected = FLOOR;
      for (let kind = 0; kind < belief.length; kind++) expected += belief[kind] * ratios[kind];
      features[column] = Math.log(expected);
    }
    return belief[0];
  });
}
