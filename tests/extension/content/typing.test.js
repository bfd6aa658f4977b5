// As-you-type mode's bookkeeping, under more orders of keys and answers than a browser has time for.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const FILES = "text/words text/tracked-text text/typed-view modes/drafts modes/answers ui/phrases".split(" ");
const source = FILES.map((name) => readFileSync(new URL(`../../../extension/content/${name}.js`, import.meta.url)));
const { Answers, CHIP_PHRASES, TrackedText, TypedView, markDrafts, spliced } = runInNewContext(
  `${source.join("\n")}; ({ Answers, CHIP_PHRASES, TrackedText, TypedView, markDrafts, spliced })`,
  { setTimeout: () => 0, clearTimeout() {} },
);

const WORDS = ["mama", "gedara", "ta", "ta", "eka", "www.a.lk", "a@b.lk", "(hari)", "5.30", "😀", "x-ray"];
const GAPS = [" ", " ", " ", " ", ", ", ". ", "  ", "\n", "! "];

/** It joins "ta" to the word before, leaves addresses alone, and reads "eka" by what follows. */
function toyEngine(text) {
  return [...text.matchAll(/(\S*[a-z][.@][a-z]\S*)|([a-z]+(?: ta\b(?![.@][a-z]))?)|[^]/gu)].map(
    ({ 0: source, 2: word, index }) => {
      const letters = (word ?? "")
        .replace(" ", "")
        .replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xd39));
      const reading = letters + (word === "eka" && text.startsWith(" mama", index + 3) ? "ෙ" : "");
      return { source, text: word ? reading : source, kind: word ? "sinhala" : "other", alternatives: [] };
    },
  );
}

function seeded(seed) {
  return (limit) => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0), Math.floor((seed / 2 ** 32) * limit));
}

test("whenever the answers come, nothing typed is lost, and the text ends as if converted whole", async () => {
  for (let seed = 1; seed <= 150; seed++) {
    const below = seeded(seed);
    let value = "";
    const editor = {
      read: () => value,
      selection: () => ({ start: value.length, end: value.length }),
      select() {},
      replace: async (edits) => ((value = spliced(value, edits.toReversed())), edits.length),
    };
    const tracked = new TrackedText(editor);
    const waiting = [];
    const ask = (text) => new Promise((answer) => waiting.push(() => answer({ segments: toyEngine(text) })));
    const answers = new Answers({ tracked, ask, settings: {}, recover: () => false }, () => {});
    const advance = async (ending) => {
      const open = ending ? undefined : tracked.drafts.find(({ end }) => end === value.length);
      const { changes, drafts } = answers.plan(open, ending);
      await tracked.write(changes, false);
      tracked.drafts = tracked.drafts.filter((draft) => !drafts.includes(draft));
      answers.request(ending);
    };
    const answerOne = async (ending) => {
      await waiting.splice(below(waiting.length), 1)[0]?.();
      await null;
      await advance(ending);
    };

    const keys = Array.from({ length: 8 }, () => WORDS[below(WORDS.length)] + GAPS[below(GAPS.length)]).join("");
    const haste = 1 + below(6);
    let typed = "";
    for (const key of keys) {
      typed += key;
      value += key;
      const { edit, hitDraft } = tracked.sync();
      if (key.trim() || hitDraft) markDrafts(tracked, { start: edit.start, end: value.length });
      await advance(false);
      if (!below(haste)) await answerOne(false);
      assert.equal(new TypedView(tracked).text, typed, `seed ${seed}`);
    }
    for (let turns = 0; turns < 50 && tracked.drafts.length; turns++) await answerOne(true);
    assert.equal(
      value,
      toyEngine(keys)
        .map(({ text }) => text)
        .join(""),
      `seed ${seed}: ${JSON.stringify(keys)}`,
    );
  }
});

test("a word is asked about with the last two that were not picked, and the rest of its line as context", () => {
  const text = "පළමු\nඅ ඉ උ එ mama";
  const tracked = new TrackedText({ read: () => text });
  tracked.words = ["a", "i", "u", "e"].map((source, index) => {
    const start = 5 + 2 * index;
    return { start, end: start + 1, source, text: text[start], ...(source === "u" && { chosen: true }) };
  });
  markDrafts(tracked, { start: text.length, end: text.length });
  const asked = [];
  const ask = (typed, { context, unfinished }) => new Promise(() => asked.push([context, typed, unfinished]));
  new Answers({ tracked, ask }, () => {}).request(false);
  assert.deepEqual(asked, [["අ ", "i උ e mama", true]]);
});

test("every phrase is in both languages, with the same blanks, and fits a phone", () => {
  for (const [name, [english, sinhala]] of Object.entries(CHIP_PHRASES)) {
    assert.match(sinhala, /\p{Script=Sinhala}/u, name);
    assert.equal(String(sinhala.match(/{\w+}/g)), String(english.match(/{\w+}/g)), name);
    assert.ok(Math.max(english.length, sinhala.length) <= 50, name);
  }
});
