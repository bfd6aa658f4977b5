// The readings that the user has picked. Each follows its word while the text around it is edited.

/** @typedef {{start: number, source: string, text?: string}} Pick With no text, the converter's own was confirmed. */

/** @type {Pick[]} */
let picks = [];
let current = "";

/**
 * Move the picks to their places in the edited text, and drop those that the edit touched.
 * @param {string} edited
 * @param {[number, number]} [selection] What was selected before the edit. That is gone, even if the new text has
 *   the same word in the same place.
 */
export function followEdit(edited, selection) {
  const shorter = Math.min(current.length, edited.length);
  const [start, end] = selection ?? [current.length, 0];
  let head = 0;
  while (head < Math.min(shorter, start) && current[head] === edited[head]) head++;
  let tail = 0;
  while (tail < Math.min(shorter - head, current.length - end) && current.at(-1 - tail) === edited.at(-1 - tail)) tail++;
  // With no selection to go by, only a plain insertion or deletion is known to have left the rest alone.
  if (!selection && head + tail < shorter) picks = [];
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
export const pickAt = (start, source) => picks.find((pick) => pick.start === start && pick.source === source);

/** @param {Pick} picked */
export function setPick(picked) {
  picks = [...picks.filter((pick) => pick.start !== picked.start), picked];
}
