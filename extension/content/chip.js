/* global ATOM, element, languageOf, onUserClick, translator */
/* exported Chip */

/** Problems that the settings can mend. */
const SETTINGS_PROBLEMS = ["unreachable", "needsKey", "notLiyanna"];
const PREVIEW_LENGTH = 120;

/** The chip by the field: the preview, the converted words, the modes, and any message. */
class Chip {
  /** Whether the converted words are shown. */
  wordsShown = false;
  /** Whether the modes are shown. */
  modesShown = false;
  /** @type {Word | undefined} The word whose readings are shown. */
  word;
  /** @type {unknown[]} What was last drawn from, so that most keystrokes redraw nothing. */
  #drawn = [];
  #previewText = element("span", { lang: "si" });
  /** @type {Offer["preview"]} */
  #previewed = null;
  #say = translator("en");

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.overlay = session.overlay;
    this.panel = session.overlay.chip;
  }

  collapse() {
    this.wordsShown = this.modesShown = false;
    this.word = undefined;
  }

  hide() {
    if (!this.isOpen()) return;
    this.#drawn = [];
    this.overlay.hide(this.panel);
  }

  isOpen() {
    return this.#drawn.length > 0;
  }

  render() {
    const { session, panel } = this;
    const { tracked, notice, offer, settings } = session;
    const converted = tracked.words.some(({ source, text }) => source !== text);
    const words = this.wordsShown ? tracked.words : [];
    if (session.dismissed || !(notice || offer.preview || converted || words.length || this.modesShown)) {
      return this.hide();
    }
    if (this.word && !words.includes(this.word)) this.word = undefined;
    const selection = offer.preview && tracked.editor.selection();
    const selected = selection !== null && selection.start < selection.end;
    const state = [notice, !offer.preview, converted, selected, session.typing.isStuck(), settings];
    const drawn = [...state, this.modesShown && session.englishModes.join(), this.word, ...words];
    if (drawn.length === this.#drawn.length && drawn.every((part, index) => part === this.#drawn[index])) {
      return this.#showPreview();
    }
    this.#drawn = drawn;

    this.#say = translator(settings.language);
    panel.lang = languageOf(settings.language);
    panel.ariaLabel = this.#say("name");
    const focused = this.overlay.root.activeElement?.getAttribute("data-key");
    const scrolled = panel.querySelector(".words")?.scrollTop ?? 0;
    // Removing the focused button would drop the focus to the page.
    if (focused) tracked.editor.field.focus({ preventScroll: true });
    panel.replaceChildren(this.#mainRow(words, converted, selected));
    if (this.word) panel.append(this.#readingsRow(this.word));
    if (this.modesShown) panel.append(this.#modesRow());
    this.overlay.show(panel, tracked.editor.field);
    this.#previewed = null;
    this.#showPreview();
    this.place();
    if (scrolled) panel.querySelector(".words")?.scrollTo(0, scrolled);
    if (focused) this.focus(`[data-key="${focused}"]`);
  }

  place() {
    // Above, because sites put their own buttons below a comment box.
    if (this.isOpen())
      this.overlay.place(this.panel, this.session.tracked.editor.field.getBoundingClientRect(), "above");
  }

  focus(selector = "button") {
    /** @type {HTMLElement | null} */ (this.panel.querySelector(selector))?.focus();
  }

  /**
   * Arrows and Tab go round the buttons, and Escape goes back to the field.
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key is used up.
   */
  keyDown({ key, shiftKey }) {
    if (key === "Escape") {
      this.session.focusField();
      this.collapse();
      this.render();
      return true;
    }
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1, Tab: shiftKey ? -1 : 1 }[key];
    if (!step) return false;
    const buttons = [...this.panel.querySelectorAll("button")];
    const index = buttons.findIndex((button) => button === this.overlay.root.activeElement);
    buttons.at((index + step) % buttons.length)?.focus();
    return true;
  }

  /**
   * @param {Word[]} words
   * @param {boolean} converted
   * @param {boolean} selected
   */
  #mainRow(words, converted, selected) {
    const { session } = this;
    const { notice, offer, backend } = session;
    const say = this.#say;
    const row = element("div", { class: "row" }, element("span", { class: "logo", "aria-hidden": true }, "ල"));
    const convert = () => session.run("convert");
    let spoken;
    if (notice) {
      spoken = say(notice.phrase, notice.values) + (session.typing.isStuck() ? ` ${say("enterAsTyped")}` : "");
      row.append(element("span", { class: "message" }, spoken));
      if (session.failed) row.append(this.#button("retry", say("retry"), convert, { class: "plain" }));
      if (backend.openSettings && SETTINGS_PROBLEMS.includes(notice.phrase)) {
        row.append(this.#button("settings", say("settings"), () => backend.openSettings?.(), { class: "plain" }));
      }
    } else if (offer.preview && !words.length) {
      row.append(this.#button("preview", this.#previewText, convert, { class: "preview" }));
    } else {
      spoken = say(session.settings.asYouType ? "typingOn" : converted ? "converted" : "name");
      row.append(words.length ? this.#wordList(words) : element("span", { class: "message" }, spoken));
    }
    if (offer.preview && !notice) {
      const attributes = { class: "primary", title: "Ctrl+Shift+.", "aria-keyshortcuts": "Control+Shift+." };
      row.append(this.#button("convert", say(selected ? "convertSelection" : "convert"), convert, attributes));
    }
    if (converted) {
      const attributes = { class: "plain", title: `${say("restoreHelp")} (Ctrl+Shift+,)` };
      row.append(this.#button("restore", say("restore"), () => session.run("restore"), attributes));
    }
    const more = this.#icon("more", "⋯", () => {
      this.wordsShown = this.modesShown = !this.modesShown;
      this.render();
    });
    more.ariaExpanded = String(this.modesShown);
    row.append(
      more,
      this.#icon("close", "×", () => session.dismiss()),
    );
    if (spoken) this.overlay.speak(spoken);
    return row;
  }

  #showPreview() {
    const { preview } = this.session.offer;
    if (!preview || preview === this.#previewed || !this.#previewText.isConnected) return;
    this.#previewed = preview;
    let text = this.#withAtoms(preview.shown, 0);
    // The end is the part that is being typed.
    if (text.length > PREVIEW_LENGTH) text = `…${text.slice(-PREVIEW_LENGTH).replace(/^\S*\s/, "")}`;
    this.#previewText.textContent = text;
    this.overlay.speak(text);
  }

  /** @param {Word[]} words */
  #wordList(words) {
    const label = this.#say("words");
    const list = element("div", { class: "words", role: "group", lang: "si", "aria-label": label, title: label });
    for (const [index, word] of words.entries()) {
      const from = words[index - 1]?.end ?? word.start;
      const choose = () => {
        const byKeyboard = this.overlay.root.activeElement !== null;
        this.word = this.word === word ? undefined : word;
        this.render();
        if (byKeyboard) this.focus('.reading[aria-pressed="true"]');
      };
      list.append(
        this.#withAtoms(this.session.tracked.text.slice(from, word.start), from),
        this.#button(`word-${index}`, word.text, choose, { "aria-expanded": word === this.word }),
      );
    }
    return list;
  }

  /** @param {Word} word */
  #readingsRow(word) {
    const buttons = word.readings.map((reading, index) =>
      this.#button(`reading-${index}`, reading, () => this.session.swap(word, reading), {
        class: "reading",
        lang: reading === word.source ? "en" : "si",
        "aria-pressed": reading === word.text,
      }),
    );
    const label = this.#say("readings", { word: word.source });
    return element("div", { class: "row", role: "group", "aria-label": label }, ...buttons);
  }

  #modesRow() {
    const { session } = this;
    const { englishModes, settings } = session;
    const row = element("div", { class: "row" });
    if (englishModes.length > 1) {
      const current = englishModes.includes(settings.english) ? settings.english : "keep";
      const buttons = englishModes.map((mode) =>
        this.#button(mode, this.#say(mode), () => session.setEnglish(mode), { "aria-pressed": mode === current }),
      );
      const label = element("span", { class: "label", id: "english" }, this.#say("english"));
      row.append(label, element("span", { role: "group", "aria-labelledby": "english" }, ...buttons));
    }
    const attributes = { role: "switch", "aria-checked": settings.asYouType, title: "Ctrl+Shift+Space" };
    row.append(this.#button("asYouType", this.#say("asYouType"), () => session.run("toggle"), attributes));
    return row;
  }

  /**
   * Shows mentions and emoji images as they look in the field.
   * @param {string} text
   * @param {number} offset Where it begins in the field.
   */
  #withAtoms(text, offset) {
    if (!text.includes(ATOM)) return text;
    const { tracked } = this.session;
    const labels = tracked.editor.atomLabels().slice(tracked.text.slice(0, offset).split(ATOM).length - 1);
    return text.replaceAll(ATOM, () => labels.shift() ?? "");
  }

  /**
   * @param {string} key Finds the button again after a redraw.
   * @param {Node | string} content
   * @param {() => void} action
   * @param {Record<string, string | boolean>} attributes
   */
  #button(key, content, action, attributes) {
    return onUserClick(element("button", { type: "button", "data-key": key, ...attributes }, content), action);
  }

  /**
   * @param {Phrase} phrase
   * @param {string} glyph
   * @param {() => void} action
   */
  #icon(phrase, glyph, action) {
    const label = this.#say(phrase);
    return this.#button(phrase, glyph, action, { class: "icon", title: label, "aria-label": label });
  }
}
