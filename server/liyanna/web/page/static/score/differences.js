// Shows each output beside its closest reference, with the words that differ marked.
import { byId, counted, element } from "../dom.js";

/** @typedef {{line: number, bleu: number, hypothesis: string, reference: string}} Line */

const LINES_AT_A_TIME = 50;
/** A word with its vowel signs and joiners, or any other single character, and the space before it. */
const TOKEN = /(\s*)([\p{L}\p{N}][\p{L}\p{M}\p{N}\p{Cf}]*|\S(?:[\p{M}\p{Emoji_Modifier}]|\p{Join_Control}\S)*)/gu;

const more = byId("more-differences");

/** @type {Line[]} */
let waiting = [];

/** @param {string} text */
const tokensOf = (text) =>
  [...text.trim().matchAll(TOKEN)].map(([, space, word]) => ({ space, word, key: word.normalize(), shared: false }));

/**
 * The tokens of both texts, with those of their longest common subsequence flagged as shared.
 * @param {Line} line
 */
function align({ hypothesis, reference }) {
  const [left, right] = [hypothesis, reference].map(tokensOf);
  // common[i][j] is the length of the longest common subsequence of left[i:] and right[j:].
  const common = Array.from({ length: left.length + 1 }, () => new Uint16Array(right.length + 1));
  for (let i = left.length - 1; i >= 0; i--) {
    for (let j = right.length - 1; j >= 0; j--) {
      common[i][j] = left[i].key === right[j].key ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  for (let i = 0, j = 0; i < left.length && j < right.length; ) {
    if (left[i].key === right[j].key) left[i++].shared = right[j++].shared = true;
    else if (common[i + 1][j] >= common[i][j + 1]) i++;
    else j++;
  }
  return [left, right];
}

/** @param {Line} line */
function makeRow(line) {
  const [output, reference] = align(line).map((tokens) =>
    tokens.flatMap(({ space, word, shared }) => [space, shared ? word : element("mark", {}, word)]),
  );
  return element(
    "div",
    { class: "difference" },
    element("span", { class: "label" }, `Line ${line.line}, BLEU ${line.bleu.toFixed(1)}`),
    element("span", { class: "hint" }, "Output"),
    element("span", { class: "output", lang: "si" }, ...output),
    element("span", { class: "hint" }, "Reference"),
    element("span", { class: "reference", lang: "si" }, ...reference),
  );
}

function showMore() {
  byId("differences").append(...waiting.splice(0, LINES_AT_A_TIME).map(makeRow));
  more.hidden = waiting.length === 0;
}

/** @param {Line[]} lines */
export function showDifferences(lines) {
  const spelt = (/** @type {string} */ text) => tokensOf(text).map((token) => token.key).join(" ");
  waiting = lines.filter(({ hypothesis, reference }) => spelt(hypothesis) !== spelt(reference));
  byId("differences-summary").textContent = waiting.length
    ? `${waiting.length.toLocaleString("en")} of ${counted(lines.length, "line")} ${waiting.length === 1 ? "differs" : "differ"} from the closest reference.`
    : "None: every line matches a reference.";
  byId("differences").replaceChildren();
  showMore();
}

more.addEventListener("click", showMore);
