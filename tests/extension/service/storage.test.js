// Settings and the dictionary, as they are stored.

import assert from "node:assert/strict";
import { test } from "node:test";
import { exposureOf, parseServer } from "../../../extension/service/address.js";
import { Dictionary, Problem, Service, pageStorage } from "../../../extension/service/index.js";
import { PROBLEMS } from "../../../extension/service/phrases.js";
import { settingsRecord } from "../../../extension/service/settings.js";
import { PHRASES } from "../../../extension/pages/phrases.js";
import { SINGLISH, device, memoryStorage } from "./support.js";

const ENTRIES = [
  { typed: "gedara", text: "නිවස", always: true },
  { typed: "mama", text: "මම", count: 2 },
];
const dictionaryOf = (entries) => new Dictionary(memoryStorage({ dictionary: { format: 1, entries } }));
const file = (entries, format = 1) => new Blob([JSON.stringify({ format, entries }, null, 1)]);

test("format 1 settings keep a server that they name, and otherwise move to the device", async () => {
  const rest = { english: "spell", asYouType: true, language: "si", sites: { "blog.example": true } };
  for (const [connection, runtime] of [
    [{}, "device"],
    [{ server: "http://127.0.0.1:8000", key: "" }, "device"],
    [{ server: "http://127.0.0.1:8000", key: "k" }, "server"],
    [{ server: "http://127.0.0.1:9000", key: "" }, "server"],
    [{ server: "https://liyanna.example/a", key: "" }, "server"],
  ]) {
    const storage = memoryStorage({ settings: { format: 1, ...connection, ...rest } });
    const settings = settingsRecord(storage);
    const expected = { ...settings.defaults, ...connection, ...rest, runtime };
    assert.deepEqual(await settings.read(), { ...expected, format: 1 });
    await settings.update(() => ({ read: true }));
    assert.deepEqual(await settingsRecord(storage).read(), { ...expected, read: true, format: 2 });
    // The migration is not run again on the user's own choice.
    await settings.update(() => ({ runtime: "device" }));
    assert.equal((await settings.read()).runtime, "device");
  }
});

test("an embed's format 1 settings follow its script tag", async () => {
  const storage = memoryStorage({ settings: { format: 1, english: "spell" } });
  const settings = settingsRecord(storage, { runtime: "server", server: "https://liyanna.example" });
  await settings.update(() => ({ asYouType: true }));
  assert.equal((await settings.read()).runtime, "server");
  assert.deepEqual(storage.records.settings, { format: 2, english: "spell", asYouType: true });
});

test("a record of a later release is neither read nor overwritten", async () => {
  for (const records of [{ settings: { format: 3 } }, { dictionary: { format: 2, entries: "?" } }]) {
    const storage = memoryStorage(structuredClone(records));
    const service = new Service({ storage, device });
    assert.equal((await service.convert(SINGLISH)).problem.phrase, "newerFormat");
    await Promise.all([service.learn("mama", "මාමා"), service.setModes({ english: "spell" })]);
    for (const key of Object.keys(records)) assert.deepEqual(storage.records[key], records[key]);
  }
});

test("storage is read again only after a change, whoever makes it", async () => {
  const storage = memoryStorage({ dictionary: { format: 1, entries: ENTRIES } });
  const service = new Service({ storage, device });
  for (let key = 0; key < 5; key++) assert.equal((await service.convert("gedara")).text, "නිවස");
  assert.equal(storage.reads, 2);
  await new Dictionary(storage).remove(ENTRIES[0]);
  assert.equal((await service.convert("gedara")).text, "ගෙදර");
  assert.equal(storage.reads, 3);
});

test("where a page may store nothing, changes last in memory, and an import says so", async () => {
  const service = new Service({ storage: pageStorage() });
  await service.setModes({ english: "spell" });
  assert.equal((await service.settings.read()).english, "spell");
  await assert.rejects(service.dictionary.import(file(ENTRIES)), { phrase: "notStored" });
  assert.deepEqual(await service.dictionary.entries(), ENTRIES);
});

test("http:// is for this machine and private networks only", () => {
  const hosts = {
    nowhere: "localhost a.localhost 127.0.0.1 127.1 [::1]",
    network: "10.1.2.3 172.16.0.1 172.31.9.9 192.168.1.5 100.64.0.1 [fd00::1] [fe80::1] nas nas.local nas.home.arpa",
    internet: `liyanna.example 203.0.113.7 3405803783 0xcb007107 172.32.0.1 100.128.0.1 [2001:db8::1] [fd::1]
      [::ffff:203.0.113.7] 10.1.2.3.example localhost.example local.example nas.local.example`,
  };
  for (const [exposure, names] of Object.entries(hosts)) {
    for (const host of names.split(/\s+/)) {
      assert.equal(exposureOf(`http://${host}:8000`), exposure, host);
      assert.equal(exposureOf(`https://${host}`), "nowhere");
      if (exposure === "internet") assert.throws(() => parseServer(`http://${host}`), { phrase: "inClear" });
      else parseServer(`http://${host}`);
    }
  }
});

test("an address is tidied, and is HTTPS unless it says otherwise or names this machine", () => {
  assert.equal(parseServer(" localhost:8000/ "), "http://localhost:8000");
  assert.equal(parseServer("Liyanna.Example/api//?a#b"), "https://liyanna.example/api");
  assert.equal(parseServer("liyanna.example:80"), "https://liyanna.example:80");
  for (const address of ["", "ftp://localhost", "https://me:pw@liyanna.example", "two words", "https://"]) {
    assert.throws(() => parseServer(address), { phrase: "badAddress" }, address);
  }
});

test("corrections are counted, and opposite ones cancel out", async () => {
  const dictionary = dictionaryOf([]);
  for (const text of ["ඒක", "ඒක", "එක"]) await dictionary.learn("Eka", text);
  assert.deepEqual(await dictionary.entries(), [
    { typed: "eka", text: "එක", count: 1 },
    { typed: "eka", text: "ඒක", count: 1 },
  ]);
  await dictionary.learn("gedara\u00a0 ta", "ගෙදරට");
  assert.equal((await dictionary.entries())[0].typed, "gedara ta");
});

test("an edit keeps an entry's place and count", async () => {
  const [first, rival] = [ENTRIES[0], { typed: "mama", text: "මාමා", count: 3 }];
  const dictionary = dictionaryOf([...ENTRIES, rival]);
  await dictionary.change(ENTRIES[1], { always: true });
  await dictionary.change(ENTRIES[1], { text: "මං" });
  const edited = { typed: "mama", text: "මං", count: 2 };
  assert.deepEqual(await dictionary.entries(), [first, { ...edited, always: true }, rival]);
  await dictionary.change(rival, { always: true });
  assert.deepEqual(await dictionary.entries(), [first, edited, { ...rival, always: true }]);
  await dictionary.change(edited, { text: "මාමා" });
  await dictionary.change(rival, { always: false });
  await dictionary.change(first, { always: false });
  assert.deepEqual(await dictionary.entries(), [
    { typed: "gedara", text: "නිවස", count: 1 },
    { ...rival, count: 5 },
  ]);
  await dictionary.add([{ typed: "mama", text: "මාමා", always: true }]);
  assert.deepEqual((await dictionary.entries())[0], { ...rival, always: true, count: 5 });
});

test("an export imports again, also as Notepad saves it, and the file wins a clash", async () => {
  const entries = [...ENTRIES, { typed: "good night", text: "සුබ රෑ", always: true }];
  const exported = await dictionaryOf([...ENTRIES, { ...entries[2], count: 4 }]).export();
  assert.deepEqual(JSON.parse(exported), { format: 1, entries });
  const mine = { typed: "oyata", text: "ඔබට", count: 1 };
  const dictionary = dictionaryOf([mine, { typed: "gedara", text: "ගේ", always: true }]);
  assert.equal(await dictionary.import(new Blob(["\ufeff", exported.replaceAll("\n", "\r\n")])), 3);
  assert.deepEqual(await dictionary.entries(), [...entries, mine]);
});

test("a bad import changes nothing and says why", async () => {
  const dictionary = dictionaryOf(ENTRIES);
  const many = Array.from({ length: 20_000 }, (_, place) => ({ ...ENTRIES[1], typed: `a${place}` }));
  for (const [reason, content] of [
    ["not valid JSON", new Blob(["gedara,nivasa\n"])],
    ["not UTF-8", new Blob([Buffer.from("\ufeff{}", "utf16le")])],
    ["not a Liyanna dictionary", new Blob(['{"gedara": "x"}'])],
    ["newer Liyanna (format 2)", file([], 2)],
    ["Entry 2: The typed form must be", file([ENTRIES[1], { ...ENTRIES[0], typed: "two, words" }])],
    ["Entry 1: The typed form must be", file([null])],
    ["Entry 1: The result must be one line", file([{ ...ENTRIES[0], text: "අ\nආ" }])],
    ["Entry 1: It needs", file([{ ...ENTRIES[1], count: -1 }])],
    ["Entry 1: It needs", file([{ ...ENTRIES[0], always: "yes" }])],
    ["at most 20000 entries", file(many)],
    ["larger than 10 MB", new Blob([" ".repeat(10_000_001)])],
  ]) {
    await assert.rejects(dictionary.import(content), (error) => Problem.noticeOf(error, "en").text.includes(reason));
  }
  assert.deepEqual(await dictionary.entries(), ENTRIES);
});

test("every phrase has a Sinhala form with the same blanks", () => {
  for (const [english, sinhala] of [...Object.values(PROBLEMS), ...Object.values(PHRASES)]) {
    assert.match(sinhala, /[අ-ෆ]/, english);
    assert.deepEqual(new Set(english.match(/{\w+}/g)), new Set(sinhala.match(/{\w+}/g)));
  }
});
