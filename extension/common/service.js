/* global Problem, dictionaryRecord, fetchEnglishModes, fetchSegments, makeEntry, withChoice, wordOptions */
/* exported Service */

const ALTERNATIVES = 5;
const MODES_KEPT_MS = 60_000;

/**
 * Joins the settings, the dictionary and the server. It runs in the extension's background, or in the embed script.
 * @implements {Backend}
 */
class Service {
  /** @type {{server: string, until: number, modes: EnglishMode[]} | undefined} */
  #offered;

  /** @param {StoredRecord<Settings>} settings */
  constructor(settings) {
    this.settings = settings;
    this.dictionary = dictionaryRecord(settings.storage);
  }

  /**
   * @param {string} text
   * @param {string} context
   * @returns {Promise<Reply>}
   */
  async convert(text, context) {
    try {
      const [settings, { entries }] = await Promise.all([this.settings.read(), this.dictionary.read()]);
      const englishModes = await this.#englishModes(settings);
      const segments = await fetchSegments(settings, {
        text: text.toWellFormed(),
        context: context.toWellFormed(),
        english: englishModes.includes(settings.english) ? settings.english : "keep",
        alternatives: ALTERNATIVES,
        ...wordOptions(entries, text),
      });
      return { segments, englishModes };
    } catch (error) {
      return { problem: Problem.noticeOf(error) };
    }
  }

  /**
   * @param {string} typed
   * @param {string} text
   */
  async learn(typed, text) {
    try {
      const choice = makeEntry({ typed, text, count: 1 });
      await this.dictionary.update(({ entries }) => ({ entries: withChoice(entries, choice) }));
    } catch (error) {
      // A phrase is no dictionary word, and a full dictionary learns no more. The correction itself stands.
      if (!(error instanceof Problem)) throw error;
    }
  }

  /** @param {Partial<Modes>} modes */
  setModes({ english, asYouType }) {
    return this.settings.update(() => ({ ...(english && { english }), ...(asYouType !== undefined && { asYouType }) }));
  }

  /** @param {Settings} settings */
  async #englishModes(settings) {
    if (this.#offered?.server !== settings.server || this.#offered.until < Date.now()) {
      const modes = await fetchEnglishModes(settings);
      this.#offered = { server: settings.server, until: Date.now() + MODES_KEPT_MS, modes };
    }
    return this.#offered.modes;
  }
}
