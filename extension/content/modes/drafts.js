/* global LATIN, overlap */
/* exported markDrafts, stretchesOf */

// Finds the words that as-you-type mode has yet to convert, and the text that is read together with them.

/** What ends a draft. Dots and slashes do not, so that the engine sees a link or an address whole. */
const DRAFT_BREAK = /[\s\ufffc\u200d\p{Script=Sinhala}]/u;
const DRAFT_RUN = /[^\s\ufffc\u200d\p{Script=Sinhala}]+/gu;
const COMMITTING_PUNCTUATION = /[.,!?;:…]+$/;
/** What keeps two words from being read together: a line's end, an atom, or letters that were not typed in this mode. */
const STRETCH_BREAK = /[\n\ufffc\p{L}]/u;
/** How many converted words are read again with each new one. */
const REREAD = 2;
const MAX_STRETCH_WORDS = 40;

/**
 * Makes drafts of the words that touch a span of the text.
 * @param {TrackedText} tracked
 * @param {Span} span
 */
function markDrafts(tracked, { start, end }) {
  const { text } = tracked;
  while (start > 0 && !DRAFT_BREAK.test(text[start - 1])) start--;
  while (end < text.length && !DRAFT_BREAK.test(text[end])) end++;
  const old = tracked.drafts.filter((draft) => overlap(draft, { start, end }));
  const drafts = tracked.drafts.filter((draft) => !old.includes(draft));
  for (const { 0: run, index } of text.slice(start, end).matchAll(DRAFT_RUN)) {
    const source = run.replace(COMMITTING_PUNCTUATION, "");
    const span = { start: start + index, end: start + index + source.length };
    // A mention or a tag belongs to the site's own menu.
    if (!LATIN.test(source) || /^[@#]/.test(source)) continue;
    // A word that stands in Latin is a draft again once letters are added to it, unless Esc kept it.
    const under = tracked.words.filter((word) => overlap(word, span));
    if (under.some((word) => word.escaped || word.source.includes(source.replace(/^\P{L}+|\P{L}+$/gu, "")))) continue;
    tracked.words = tracked.words.filter((word) => !under.includes(word));
    drafts.push(old.find((draft) => draft.start === span.start && draft.source === source) ?? { ...span, source });
  }
  tracked.drafts = drafts.sort((a, b) => a.start - b.start);
}

/**
 * Each run of drafts, led by the last converted words that the user did not pick.
 * @param {TrackedText} tracked
 * @returns {(Span & {drafts: Draft[]})[]}
 */
function stretchesOf({ text, words, drafts }) {
  // A word that the user keeps in Latin is left out, so it is a break like any other letters.
  const marks = [...words.filter((word) => !(word.chosen && LATIN.test(word.text))), ...drafts];
  marks.sort((a, b) => a.start - b.start);
  /** @param {number} index */
  const gapBefore = (index) =>
    marks[index - 1] && marks[index] ? text.slice(marks[index - 1].end, marks[index].start) : "\n";

  const stretches = [];
  for (let rest = drafts; rest.length;) {
    let first = marks.indexOf(rest[0]);
    let last = first;
    while (last - first < MAX_STRETCH_WORDS && !STRETCH_BREAK.test(gapBefore(last + 1))) last++;
    for (let leads = 0; !STRETCH_BREAK.test(gapBefore(first)) && !drafts.includes(marks[first - 1]); first--) {
      // The parts of "www.example.lk" are one word.
      if (!gapBefore(first).includes(" ")) continue;
      leads += "chosen" in marks[first - 1] ? 0.5 : 1;
      if (leads > REREAD + 0.5) break;
    }
    // A pick is made from the answer that ends with its word.
    const limit = Math.min(marks[last].end, rest.find((draft) => draft.choice)?.end ?? Infinity);
    const own = rest.filter((draft) => draft.end <= limit);
    const opening =
      text
        .slice(0, marks[first].start)
        .slice(-8)
        .match(/[^\s\ufffc\p{L}\p{M}]*$/u)?.[0] ?? "";
    stretches.push({ start: marks[first].start - opening.length, end: own[own.length - 1].end, drafts: own });
    rest = rest.slice(own.length);
  }
  return stretches;
}
