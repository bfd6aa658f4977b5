/* global element, isDoubtful, onUserClick, phrasesIn, swallow */
/* exported ChipRows */

/** Problems that the settings can mend. */
const SETTINGS_PROBLEMS = ["unreachable", "needsKey", "notLiyanna", "inClear", "noConsent"];
/** In typed characters. */
const PREVIEW_LENGTH = { wide: 120, touch: 40 };
const MAX_WORDS_SHOWN = 80;

/**
 * Unlike `navigator.clipboard`, this works on a plain http page and in a frame.
 * @param {string} text
 */
function copyToClipboard(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    swallow(event);
    event.clipboardData?.setData("text/plain", text);
  };
  window.addEventListener("copy", fill, { capture: true });
  const copied = document.execCommand("copy");
  window.removeEventListener("copy", fill, { capture: true });
  return copied;
}

/** Builds what the chip shows at one moment. */
class ChipRows {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.chip = session.chip;
    this.say = phrasesIn(session.settings.language);
  }

  /** @param {number} doubts */
  resting(doubts) {
    const { session } = this;
    const act = () => session.run(session.offer.unsettled() ? "convert" : doubts ? "check" : "open");
    const button = this.#button("start", element("span", { class: "logo" }, "ල"), act, {
      "aria-label": this.say("name"),
    });
    if (doubts) button.append(element("span", { class: "count" }, String(doubts)));
    return button;
  }

  /** @param {{words: Word[], converted: boolean, selected: boolean, doubts: number}} state */
  all(state) {
    const { chip, session } = this;
    const rows = [this.#main(state)];
    if (chip.word) rows.push(this.#readings(chip.word));
    if (chip.modesShown) rows.push(this.#modes());
    if (session.hint && !session.notice) {
      rows.push(element("div", { class: "row hint" }, this.#message(session.hint), this.#settings(session.hint)));
    }
    return rows;
  }

  /** @param {Parameters<ChipRows["all"]>[0]} state */
  #main({ words, converted, selected, doubts }) {
    const { session, chip, say } = this;
    const { notice, offer } = session;
    const convert = () => session.run("convert");
    const actions = [];
    let content;
    if (notice) {
      content = this.#message(notice);
      const { copy } = notice;
      if (copy) actions.push(this.#plain("copy", () => copyToClipboard(copy) && session.tell({ phrase: "copied" })));
      if (session.failed) actions.push(this.#plain("retry", convert), this.#settings(notice));
    } else if (offer.preview && !words.length) {
      content = this.#button("preview", this.#preview(offer.preview), convert, { class: "preview" });
    } else if (words.length) {
      content = this.#words(words);
    } else {
      content = this.#message({ phrase: session.settings.asYouType ? "typingOn" : converted ? "converted" : "name" });
    }
    session.overlay.speak(words.length && !notice ? say("converted") : (content.textContent ?? ""));

    if (offer.preview && !notice) {
      const attributes = { class: "primary", title: "Ctrl+Shift+.", "aria-keyshortcuts": "Control+Shift+." };
      actions.push(this.#button("convert", say(selected ? "convertSelection" : "convert"), convert, attributes));
    }
    if (doubts && !notice) {
      const attributes = { class: "plain", title: `${say("checkHelp")} (Ctrl+Shift+;)` };
      actions.push(this.#button("check", say("check", { count: doubts }), () => session.run("check"), attributes));
    }
    // On a phone a message and its remedy fill the row.
    if (!(notice && session.touch)) {
      const title = `${say("restoreHelp")} (Ctrl+Shift+,)`;
      if (converted) actions.push(this.#plain("restore", () => session.run("restore"), { title }));
      const toggle = () => {
        chip.wordsShown = chip.modesShown = !chip.modesShown;
        chip.render();
      };
      actions.push(this.#icon("more", "⋯", toggle, { "aria-expanded": chip.modesShown }));
    }
    actions.push(this.#icon("close", "×", () => session.dismiss()));
    const logo = element("span", { class: "logo", "aria-hidden": true }, "ල");
    return element("div", { class: "row main" }, logo, content, element("span", { class: "actions" }, ...actions));
  }

  /** @param {Notice} notice */
  #message({ phrase, values, text }) {
    return element("span", { class: "message" }, text ?? this.say(/** @type {Phrase} */ (phrase), values));
  }

  /** @param {Notice} notice */
  #settings({ phrase }) {
    const { backend } = this.session;
    if (!backend.openSettings || !SETTINGS_PROBLEMS.includes(phrase)) return null;
    return this.#plain("settings", () => backend.openSettings?.());
  }

  /** @param {NonNullable<Offer["preview"]>} preview Its end is shown, which is the part that is being typed. */
  #preview({ text, words }) {
    const cut = text.length - PREVIEW_LENGTH[this.session.touch ? "touch" : "wide"];
    let from = cut > 0 ? (words.find(({ start }) => start >= cut)?.start ?? cut) : 0;
    const shown = element("span", { lang: "si" }, from > 0 && "…");
    for (const word of words.filter(({ start }) => start >= from)) {
      const marked = isDoubtful(word) ? element("span", { class: "doubtful" }, word.text) : word.text;
      shown.append(this.session.withAtoms(text.slice(from, word.start), from), marked);
      from = word.end;
    }
    shown.append(this.session.withAtoms(text.slice(from), from));
    return shown;
  }

  /** @param {Word[]} words */
  #words(words) {
    const { chip, session } = this;
    const label = this.say("words");
    const list = element("div", { class: "words", role: "group", lang: "si", "aria-label": label, title: label });
    // Of a long text, the part around the word in question.
    const middle = chip.word ? words.indexOf(chip.word) + MAX_WORDS_SHOWN / 2 : Infinity;
    const first = Math.max(0, Math.min(middle, words.length) - MAX_WORDS_SHOWN);
    if (first) list.append("… ");
    for (let index = first; index < Math.min(words.length, first + MAX_WORDS_SHOWN); index++) {
      const word = words[index];
      const from = index > first ? words[index - 1].end : word.start;
      const choose = () => {
        const byKeyboard = session.overlay.root.activeElement !== null;
        chip.word = chip.word === word ? undefined : word;
        chip.render();
        if (byKeyboard) chip.focus('.reading[aria-pressed="true"]');
      };
      const doubt = isDoubtful(word) && { class: "doubtful", "aria-label": this.say("doubtful", { word: word.text }) };
      const button = this.#button(`word-${index}`, word.text, choose, {
        "aria-expanded": word === chip.word,
        ...doubt,
      });
      list.append(session.withAtoms(session.tracked.text.slice(from, word.start), from), button);
    }
    return list;
  }

  /** @param {Word} word */
  #readings(word) {
    const buttons = [...new Set([...word.readings, word.text])].map((reading, index) =>
      this.#button(`reading-${index}`, reading, () => this.session.swap(word, reading), {
        class: "reading",
        lang: reading === word.source ? "en" : "si",
        "aria-pressed": reading === word.text,
      }),
    );
    const label = this.say("readings", { word: word.source });
    return element("div", { class: "row", role: "group", "aria-label": label }, ...buttons);
  }

  #modes() {
    const { session, say } = this;
    const { englishModes, settings } = session;
    const row = element("div", { class: "row" });
    if (englishModes.length > 1) {
      const current = englishModes.includes(settings.english) ? settings.english : "keep";
      const buttons = englishModes.map((mode) =>
        this.#button(mode, say(mode), () => session.setEnglish(mode), { "aria-pressed": mode === current }),
      );
      const label = element("span", { class: "label", id: "english" }, say("english"));
      row.append(label, element("span", { role: "group", "aria-labelledby": "english" }, ...buttons));
    }
    const attributes = { role: "switch", "aria-checked": settings.asYouType, title: "Ctrl+Shift+Space" };
    row.append(this.#button("asYouType", say("asYouType"), () => session.run("toggle"), attributes));
    return row;
  }

  /**
   * @param {string} key Finds the button again after a redraw.
   * @param {Node | string} content
   * @param {() => unknown} action
   * @param {Record<string, string | boolean>} attributes
   */
  #button(key, content, action, attributes) {
    return onUserClick(element("button", { type: "button", "data-key": key, ...attributes }, content), action);
  }

  /** @type {(phrase: Phrase, action: () => unknown, attributes?: Record<string, string>) => HTMLElement} */
  #plain = (phrase, action, attributes) =>
    this.#button(phrase, this.say(phrase), action, { class: "plain", ...attributes });

  /** @type {(phrase: Phrase, glyph: string, action: () => unknown, attributes?: Record<string, boolean>) => HTMLElement} */
  #icon = (phrase, glyph, action, attributes) => {
    const label = this.say(phrase);
    return this.#button(phrase, glyph, action, { class: "icon", title: label, "aria-label": label, ...attributes });
  };
}
