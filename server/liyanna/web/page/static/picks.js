// The readings that the user has picked. Each follows its word while the text around it is edited.

/** @type {{start: number, source: string, text: string}[]} */
let picks = [];
let current = "";

/**
 * Move the picks to their places in the edited text, and drop those that the edit touched.
 * @param {string} edited
 */
export function followEdit(edited) {
  const shorter = Math.min(current.length, edited.length);
  let head = 0;
  while (head < shorter && current[head] === edited[head]) head++;
  let tail = 0;
  while (tail < shorter && current.at(-1 - tail) === edited.at(-1 - tail)) tail++;
  const shift = edited.length - current.length;
  picks = picks.flatMap((pick) => {
    if (pick.start + pick.source.length <= head) return pick;
    return pick.start >= current.length - tail ? { ...pick, start: pick.start + shift } : [];
  });
  current = edited;
}

/**
 * @param {number} start
 * @param {string} source
 */
export const pickAt = (start, source) => picks.find((pick) => pick.start === start && pick.source === source)?.text;

/**
 * @param {number} start
 * @param {string} source
 * @param {string | undefined} text Nothing, to go back to the converter's own choice.
 */
export function setPick(start, source, text) {
  picks = picks.filter((pick) => pick.start !== start);
  if (text !== undefined) picks.push({ start, source, text });
}
