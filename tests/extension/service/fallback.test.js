// What a server is sent, and what happens when it fails.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SINGLISH, SINHALA, makeService, read, realServer, startRelay } from "./support.js";

const answer = (status, body, headers) => (response) => response.writeHead(status, headers).end(JSON.stringify(body));
const posts = (relay) => relay.requests.filter(({ body }) => body);

const FAULTS = [
  ["unreachable", (response) => response.destroy()],
  ["unreachable", answer(502, "")],
  ["unreachable", answer(307, "", { Location: "/elsewhere" })],
  ["needsKey", answer(401, {})],
  ["busy", answer(429, {})],
  ["tooLong", answer(413, {})],
  ["refused", answer(422, { error: { message: "no" } })],
  ["notLiyanna", answer(200, "a page")],
  ["notLiyanna", answer(200, { segments: [null] })],
  ["notLiyanna", answer(200, { segments: [{ source: "mama", text: "මම", alternatives: [] }] })],
  ["notLiyanna", answer(200, { segments: [{ source: SINGLISH, text: SINHALA, alternatives: [{}] }] })],
];

test("whatever goes wrong, the device answers and says why; with no device it is a problem", async (t) => {
  const relay = await startRelay(t);
  for (const [phrase, fault] of FAULTS) {
    relay.fault = fault;
    const { text, remote, notice } = await makeService({ server: relay.url }).convert(SINGLISH);
    assert.deepEqual([text, remote, notice.phrase], [SINHALA, false, phrase]);
    assert.match(notice.text, /Converting on this device\.$/);
    const { problem } = await makeService({ server: relay.url, device: undefined }).convert(SINGLISH);
    assert.equal(problem.phrase, phrase);
  }
  assert.ok(relay.requests.every(({ path }) => path !== "/elsewhere"));
});

test("all the requests of an answer share one deadline of 2 s, and the next key does not wait again", async (t) => {
  const relay = await startRelay(t);
  const deadline = new AbortController();
  const timeout = t.mock.method(AbortSignal, "timeout", () => deadline.signal);
  // The headers come, and the body never does.
  relay.fault = (response) => response.write("{", () => deadline.abort());
  const service = makeService({ server: relay.url, deadline: undefined });
  for (const key of [1, 2]) {
    const { text, notice } = await service.convert(SINGLISH);
    assert.deepEqual([text, notice.phrase], [SINHALA, "slow"], `key ${key}`);
  }
  assert.deepEqual(
    timeout.mock.calls.map((call) => call.arguments),
    [[2000]],
  );
  assert.deepEqual(
    relay.requests.map(({ path }) => path),
    ["/v1/models", "/v1/convert"],
  );
});

for (const [name, fault, seconds, parts] of [
  ["after Retry-After", answer(429, {}, { "Retry-After": "40" }), 40, {}],
  ["after Retry-After, with no device", answer(429, {}, { "Retry-After": "40" }), 40, { device: undefined }],
  ["after being down", (response) => response.destroy(), 15, {}],
]) {
  test(`the server is left alone, and is used again ${name}`, async (t) => {
    const relay = await startRelay(t);
    let now = Date.now();
    t.mock.method(Date, "now", () => now);
    const service = makeService({ server: relay.url, ...parts });
    relay.fault = fault;
    await service.convert(SINGLISH);
    relay.fault = null;
    now += (seconds - 1) * 1000;
    const { notice, problem } = await service.convert(SINGLISH);
    assert.equal((notice ?? problem).values.seconds, 1);
    assert.equal(posts(relay).length, 1);
    now += 1000;
    const resumed = await service.convert(SINGLISH);
    assert.deepEqual([resumed.text, resumed.remote, resumed.notice], [SINHALA, true, undefined]);
  });
}

test("testing the connection ends a rest", async (t) => {
  const relay = await startRelay(t);
  const service = makeService({ server: relay.url });
  relay.fault = answer(401, {});
  await service.convert(SINGLISH);
  relay.fault = null;
  await service.status();
  assert.equal((await service.convert(SINGLISH)).remote, true);
});

test("a stored public http:// server is sent nothing, and the device says so in the user's language", async (t) => {
  const sent = t.mock.method(globalThis, "fetch", async () => assert.fail());
  const service = makeService({ settings: { format: 1, server: "http://liyanna.example", key: "k", language: "si" } });
  const { text, notice } = await service.convert(SINGLISH);
  assert.deepEqual([text, notice.phrase], [SINHALA, "inClear"]);
  assert.match(notice.text, /liyanna\.example .*උපාංගයේ/);
  assert.equal((await service.status()).notice.phrase, "inClear");
  assert.equal(sent.mock.callCount(), 0);
});

test("a server sees no detection, no one else's text, and nothing without the browser's consent", async (t) => {
  const relay = await startRelay(t);
  const service = makeService({ server: relay.url });
  await service.warm();
  assert.equal((await service.detect("oyata kohomada dan")).singlish, true);
  assert.equal((await service.convert(SINGLISH, { onDevice: true })).text, SINHALA);
  const alone = makeService({ server: relay.url, device: undefined });
  assert.equal((await alone.convert(SINGLISH, { onDevice: true })).problem.phrase, "noDevice");
  const barred = makeService({ server: relay.url, consent: async () => false });
  assert.equal((await barred.convert(SINGLISH)).notice.phrase, "noConsent");
  assert.deepEqual(relay.requests, []);
});

test("without a device the detector alone is read, once, and again after a failure", async () => {
  let [paths, offline] = [[], true];
  const watched = async (path) => (paths.push(path), offline ? Promise.reject(new Error()) : read(path));
  const service = makeService({ server: realServer, device: undefined, read: watched });
  assert.equal((await service.detect(SINGLISH)).singlish, false);
  [paths, offline] = [[], false];
  assert.equal((await service.detect("mt hospital ekt ynn one")).singlish, true);
  assert.equal((await service.detect("thank you for the video")).singlish, false);
  assert.match(paths.join(" "), /^(models\/detector\/\S+ ?){3}$/);
});

test("a server needs a surer detector than the device does", async () => {
  const doubtful = { detect: async () => ({ singlish: true, probability: 0.9 }) };
  assert.equal((await makeService({ device: doubtful }).detect("min wage")).singlish, true);
  assert.equal((await makeService({ device: doubtful, server: realServer }).detect("min wage")).singlish, false);
});

test("a server is sent the key, and only the entries that can matter", async (t) => {
  const relay = await startRelay(t);
  const always = ["kasun", "kasu", "ka", "good night", "good", "night sky", "other"];
  const counted = { yana: 9, gedara: 1, gedi: 2, gediya: 3, "mama yanawa": 1 };
  const entries = [
    ...always.map((typed) => ({ typed, text: "අ", always: true })),
    ...Object.entries(counted).map(([typed, count]) => ({ typed, text: "අ", count })),
  ];
  const service = makeService({ server: relay.url, entries, settings: { key: "secret" } });
  const sent = async (text, options) => {
    await service.convert(text, options);
    const { dictionary, prefer } = posts(relay).at(-1).body;
    return Object.keys({ ...dictionary, ...prefer }).sort();
  };
  assert.deepEqual(await sent("Kasunta kata"), ["kasun"]);
  assert.deepEqual(await sent("mama yanawa"), []);
  assert.deepEqual(await sent("GOOD night"), ["good", "good night"]);
  assert.deepEqual(await sent("good, night\nsky"), ["good"]);
  assert.deepEqual(await sent("ged", { context: "other" }), []);
  assert.deepEqual(await sent("ged", { unfinished: true, suggestions: 2 }), ["gedi", "gediya"]);
  assert.deepEqual(await sent("ged ", { unfinished: true, suggestions: 2 }), []);
  assert.deepEqual(await sent("mamagedarayanawa"), ["gedara", "yana"]);
  assert.equal(posts(relay)[0].headers.authorization, "Bearer secret");
});

test("a full dictionary keeps within the server's limits", async (t) => {
  const relay = await startRelay(t);
  const words = Array.from({ length: 2500 }, (_, place) => `a${place}`);
  const rivals = Array.from({ length: 30 }, (_, place) => ({ typed: "mama", text: `ම${place}`, count: 2 ** 40 }));
  const entries = [...rivals, ...words.map((typed) => ({ typed, text: "අ", always: true }))];
  const reply = await makeService({ server: relay.url, entries }).convert(`mama ${words.join(" ")}`);
  assert.deepEqual([reply.remote, reply.notice], [true, undefined]);
});
