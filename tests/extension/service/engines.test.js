// One suite over both engines: alone, and behind the dictionary and the modes.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { openConverter } from "../../../extension/engine/index.js";
import { DeviceEngine, ServerEngine } from "../../../extension/service/index.js";
import { SINGLISH, SINHALA, device, makeService, read, realServer } from "./support.js";

const sources = ({ segments }) => segments.map(({ source }) => source).join("");

for (const [name, engine, server] of [
  ["the device", device],
  ["a server", new ServerEngine({ server: realServer, key: "" }), realServer],
]) {
  /** With no device behind a server, nothing can answer in its place. */
  const service = (parts) => makeService({ server, ...(server && { device: undefined }), ...parts });
  const converted = async (text, parts, options) => (await service(parts).convert(text, options)).text;

  describe(name, () => {
    test("offers the default engine, the key scheme and every English mode", async () => {
      const { engines, englishModes } = await engine.describe();
      assert.deepEqual(engines.slice(0, 2), ["hybrid", "exact"]);
      assert.deepEqual(englishModes, ["keep", "spell", "translate"]);
    });

    test("converts, with alternatives and confidences", async () => {
      const { text, segments } = await engine.convert(SINGLISH, { alternatives: 2 });
      assert.equal(text, SINHALA);
      assert.equal((await engine.convert("kala", { alternatives: 2 })).segments[0].alternatives.length, 2);
      assert.ok(segments.every(({ confidence }) => confidence >= 0 && confidence <= 1));
    });

    test("partitions any text, and leaves what is not Singlish as it was typed", async () => {
      for (const other of ["", " \r\n", "👩‍👩‍👧", "\ud83d", "https://example.com/mama", "ගෙදර"]) {
        const result = await engine.convert(`${SINGLISH} ${other}`, { context: "\ude00" });
        assert.equal(sources(result), `${SINGLISH} ${other}`);
        assert.equal(result.text, `${SINHALA} ${other}`);
      }
      assert.equal((await engine.convert("")).text, "");
    });

    test("detects Singlish", async () => {
      assert.equal((await engine.detect("oyata kohomada dan")).singlish, true);
      assert.equal((await engine.detect("thank you for the video")).singlish, false);
    });

    test("refuses a text past its limit", async () => {
      await assert.rejects(engine.convert("mama ".repeat(20_001)), { phrase: "tooLong" });
    });

    test("says which of the two answered", async () => {
      assert.equal((await service().convert(SINGLISH)).remote, Boolean(server));
      assert.equal((await service().status()).remote, Boolean(server));
    });

    test("follows the English mode and the engine of the settings, or of the call", async () => {
      assert.equal(await converted("mage phone eka"), "මගේ phone එක");
      assert.doesNotMatch(await converted("mage phone eka", { settings: { english: "spell" } }), /[a-z]/);
      assert.match(await converted("mage phone eka", { settings: { english: "spell" } }, { english: "keep" }), /phone/);
      assert.equal(await converted("yanawa", { settings: { engine: "exact" } }), "යනව");
      assert.equal(await converted("yanawa", { settings: { engine: "one of a later release" } }), "යනවා");
    });

    test("leaves English alone when asked for Singlish only", async () => {
      const parts = { settings: { english: "spell" } };
      assert.equal(
        await converted("thank you for the video", parts, { onlySinglish: true }),
        "thank you for the video",
      );
      assert.equal(await converted(SINGLISH, parts, { onlySinglish: true }), SINHALA);
    });

    test("applies entries to words, phrases and words with an ending", async () => {
      const entries = [
        { typed: "kandy", text: "මහනුවර", always: true },
        { typed: "good night", text: "සුබ රාත්‍රියක්", always: true },
        { typed: "constructor", text: "ඉදිකරන්නා", always: true },
      ];
      assert.equal(await converted("Kandy", { entries }), "මහනුවර");
      assert.equal(await converted("mama kandyta yanawa", { entries }), "මම මහනුවරට යනවා");
      assert.equal(await converted("Good night constructor", { entries }), "සුබ රාත්‍රියක් ඉදිකරන්නා");
    });

    test("ranks a word by what it has learned", async () => {
      const learner = service();
      const other = (await learner.convert("mama kala")).segments[2].alternatives[0];
      await learner.learn("Kala", other);
      await learner.learn("kala", other);
      assert.equal((await learner.convert("mama kala")).text, `මම ${other}`);
    });

    test("follows a phrase that has been corrected twice", async () => {
      const learner = service();
      for (const expected of ["ගෙදරට", "ගෙදරට", "ගෙදර ට"]) {
        assert.equal((await learner.convert("gedara ta")).text, expected);
        await learner.learn("gedara ta", "ගෙදර ට");
      }
    });

    test("suggests longer words, taught ones among them", async () => {
      const options = { context: "මම", unfinished: true, suggestions: 5 };
      assert.ok((await service().convert("ged", options)).suggestions.includes("ගෙදර"));
      const entries = [{ typed: "gedumbara", text: "ගෙඩුම්බර", always: true }];
      assert.ok((await service({ entries }).convert("gedu", options)).suggestions.includes("ගෙඩුම්බර"));
      assert.deepEqual((await service().convert("ged")).suggestions, []);
    });
  });
}

describe("the device alone", () => {
  test("opens once, and again after a failure that it names", async () => {
    let [opened, missing] = [0, true];
    const engine = new DeviceEngine(() => {
      opened++;
      return openConverter((path) => (missing ? Promise.reject(new Error()) : read(path)));
    });
    const service = makeService({ device: engine });
    assert.match((await service.convert(SINGLISH)).problem.text, /did not load: .*models\/files\.json/);
    missing = false;
    await Promise.all([service.warm(), service.convert(SINGLISH), service.detect(SINGLISH)]);
    assert.equal((await service.convert(SINGLISH)).text, SINHALA);
    assert.equal(opened, 2);
  });

  test("cuts a long text between words, and lets others in between the pieces", async () => {
    const converter = await device.load();
    const asked = [];
    const convert = (text, options) => (asked.push(text), converter.convert(text, options));
    const engine = new DeviceEngine(async () => ({ convert }), { piece: 30 });
    const line = `${SINGLISH} https://example.com/a-link-longer-than-a-piece \`mama gedara yanawa mama gedara yanawa\`\n`;
    const text = `${line.repeat(3)}mama gedar`;
    const options = { unfinished: true, suggestions: 5 };
    const [long] = await Promise.all([engine.convert(text, options), engine.convert("oya")]);
    assert.equal(sources(long), text);
    assert.equal(long.text, converter.convert(text, options).text);
    assert.ok(long.suggestions.includes("ගෙදර"));
    assert.equal(asked.indexOf("oya"), 1);
  });
});
