/** @import { ConvertOptions, Detection, Engine, RecordStorage, Reply, Settings } from "./types.js" */
/** @import { DeviceEngine } from "./device-engine.js" */
import { openDetector } from "../engine/detector.js";
import { Dictionary } from "./dictionary.js";
import { endingTest, readShipped } from "./endings.js";
import { translator } from "./language.js";
import { Problem } from "./problem.js";
import { ServerEngine } from "./server-engine.js";
import { settingsRecord } from "./settings.js";

const ALTERNATIVES = 5;
/** How long the device stands in for a server that has failed, so that each key does not wait for it afresh. */
const REST_SECONDS = 15;
/** Failures of one request, after which the server may well take the next. */
const PASSING = ["tooLong", "refused"];
/** With a server a false alarm sends the text, so the detector must be this sure. */
const SURE = 0.97;

/** Joins the settings, the dictionary and the engines. `convert` and `status` give a `problem` and never reject. */
export class Service {
  /** @type {{engine: ServerEngine, resting?: {until: number, problem: Problem}} | undefined} */
  #server;
  #device;
  #read;
  /** @type {ReturnType<typeof openDetector> | undefined} */
  #detector;
  #deadline;
  #consent;
  #isEnding;

  /**
   * @param {object} parts
   * @param {RecordStorage} parts.storage
   * @param {Partial<Settings>} [parts.defaults]
   * @param {DeviceEngine} [parts.device] Without one, nothing stands in for a server that fails.
   * @param {number} [parts.deadline] The ms that a server has for all the requests of one answer.
   * @param {() => Promise<boolean>} [parts.consent] Whether the browser lets text be sent to a server.
   * @param {typeof readShipped} [parts.read] Gives a file of the extension's folder.
   */
  constructor({ storage, defaults, device, deadline = 2000, consent = async () => true, read = readShipped }) {
    this.settings = settingsRecord(storage, defaults);
    this.dictionary = new Dictionary(storage);
    this.#device = device;
    this.#read = read;
    this.#deadline = deadline;
    this.#consent = consent;
    this.#isEnding = endingTest(read);
    this.settings.watch(() => (this.#server = undefined));
  }

  /**
   * @param {string} text
   * @param {ConvertOptions} [options]
   */
  convert(text, { onDevice = false, onlySinglish, unfinished, suggestions, ...options } = {}) {
    return this.#answer(onDevice, async (engine, settings, signal) => {
      const { engines, englishModes } = await engine.describe(signal);
      const { english = settings.english, engine: name = settings.engine } = options;
      const completions = (unfinished && suggestions) || 0;
      // The device can be handed more than matters, and so needs no table of its own here.
      const isEnding = (/** @type {string} */ typed) => engine === this.#device || this.#isEnding(typed, signal);
      const request = {
        alternatives: ALTERNATIVES,
        ...options,
        english: englishModes.includes(english) ? english : "keep",
        engine: engines.includes(name) ? name : "hybrid",
        ...(unfinished && { unfinished, suggestions: completions }),
        ...(onlySinglish && { only_singlish: true }),
        ...(await (await this.dictionary.lookup()).optionsFor(text, completions, isEnding)),
      };
      const conversion = await engine.convert(text, request, signal);
      return { ...conversion, suggestions: conversion.suggestions ?? [], englishModes };
    });
  }

  /** What answers now, and what it offers. A chosen server is asked afresh, which tests the key too. */
  status() {
    this.#server = undefined;
    return this.#answer(false, (engine, _, signal) => engine.describe(signal));
  }

  /**
   * Never asks a server: this is what decides whether one may see the text.
   * @param {string} text
   * @returns {Promise<Detection>}
   */
  async detect(text) {
    // With settings that cannot be read nothing is sent, and `convert` says why.
    const settings = await this.settings.read().catch(() => null);
    try {
      const { singlish, probability } = await (this.#device ?? (await this.#loadDetector())).detect(text);
      return { singlish: singlish && (settings?.runtime !== "server" || probability >= SURE), probability };
    } catch {
      // A conversion that is asked for says what is wrong.
      return { singlish: false, probability: 0 };
    }
  }

  /** Gets ready for a first key. What fails here fails again, and is reported, when something is converted. */
  async warm() {
    await Promise.allSettled([this.#device?.load(), this.dictionary.lookup()]);
  }

  /**
   * @param {string} typed
   * @param {string} text
   */
  learn(typed, text) {
    // Not all that is typed can be an entry, and a full dictionary learns no more. The correction itself stands.
    return this.dictionary.learn(typed, text).catch(ignoreProblem);
  }

  /** @param {Partial<Pick<Settings, "english" | "asYouType">>} modes */
  setModes({ english, asYouType }) {
    const modes = { ...(english && { english }), ...(asYouType !== undefined && { asYouType }) };
    return this.settings.update(() => modes).catch(ignoreProblem);
  }

  /**
   * Puts a question to the chosen engine, and to the device if a server fails.
   * @template {object} Answer
   * @param {boolean} onDevice
   * @param {(engine: Engine, settings: Settings, signal?: AbortSignal) => Promise<Answer>} ask
   * @returns {Promise<Reply<Answer>>}
   */
  async #answer(onDevice, ask) {
    let { language } = this.settings.defaults;
    try {
      const settings = await this.settings.read();
      ({ language } = settings);
      let notice;
      if (settings.runtime === "server" && !onDevice) {
        try {
          return { ...(await this.#askServer(settings, ask)), remote: true };
        } catch (error) {
          if (!this.#device) throw error;
          notice = Problem.noticeOf(error, language);
          notice.text += ` ${translator(language)("onDevice")}`;
        }
      }
      return { ...(await ask(this.#requireDevice(), settings)), remote: false, ...(notice && { notice }) };
    } catch (error) {
      return { problem: Problem.noticeOf(error, language) };
    }
  }

  /**
   * @template Answer
   * @param {Settings} settings
   * @param {(engine: Engine, settings: Settings, signal: AbortSignal) => Promise<Answer>} ask
   */
  async #askServer(settings, ask) {
    if (this.#server?.engine.server !== settings.server || this.#server.engine.key !== settings.key) {
      this.#server = { engine: new ServerEngine(settings) };
    }
    const server = this.#server;
    if (!(await this.#consent())) throw new Problem("noConsent");
    if (server.resting && server.resting.until > Date.now()) {
      const { until, problem } = server.resting;
      throw new Problem(problem.phrase, { ...problem.values, seconds: Math.ceil((until - Date.now()) / 1000) });
    }
    try {
      return await ask(server.engine, settings, AbortSignal.timeout(this.#deadline));
    } catch (error) {
      const problem = Problem.from(error);
      const standIn = this.#device && !PASSING.includes(problem.phrase);
      const seconds = Number(problem.values?.seconds ?? (standIn ? REST_SECONDS : 0));
      if (seconds) server.resting = { until: Date.now() + seconds * 1000, problem };
      throw problem;
    }
  }

  /** Without a device, the detector is all that is read of the models. After a failure it is read afresh. */
  #loadDetector() {
    return (this.#detector ??= openDetector(this.#read).catch((error) => {
      this.#detector = undefined;
      throw error;
    }));
  }

  #requireDevice() {
    if (!this.#device) throw new Problem("noDevice");
    return this.#device;
  }
}

/** @param {unknown} error */
function ignoreProblem(error) {
  if (!(error instanceof Problem)) throw error;
}
