/* global ATOM, element, languageOf, onUserClick, translator */
/* exported Candidates */

/** The numbered list at the caret in as-you-type mode. It changes at every key, so its elements are reused. */
class Candidates {
  /** @type {{start: number, word: Word, text: string} | null} */
  #shown = null;
  /** @type {DOMRect | undefined} Where the word begins. */
  #anchor;
  #sentence = new Text();
  #current = element("b");
  #list = element("div", { role: "listbox", lang: "si" });
  #keys = element("div", { class: "keys" });
  /** @type {{option: HTMLElement, reading: Text}[]} */
  #rows = [];

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.overlay = session.overlay;
    this.panel = session.overlay.candidates;
  }

  isOpen() {
    return this.#shown !== null;
  }

  hide() {
    if (this.#shown) this.overlay.hide(this.panel);
    this.#shown = null;
  }

  render() {
    const { typing, tracked, settings } = this.session;
    const draft = typing.current();
    if (!draft || tracked.editor.menuIsOpen()) return this.hide();
    const word = typing.candidateWord(draft);
    const shown = this.#shown?.start === draft.start ? this.#shown : null;
    if (!word) {
      // While the next letter's answer is on its way the old list stays, or it would flicker at every key.
      if (shown && (draft.state === "new" || draft.state === "asked")) this.#list.ariaBusy = "true";
      else this.hide();
      return;
    }
    if (shown?.word === word && shown.text === word.text) return;
    this.#shown = { start: draft.start, word, text: word.text };

    const say = translator(settings.language);
    this.#sentence.data = typing.drafts.sentenceBefore(draft.start + word.start).replaceAll(ATOM, "");
    this.#current.textContent = word.text;
    this.#list.ariaBusy = "false";
    this.#list.ariaLabel = say("readings", { word: word.source });
    while (this.#rows.length < word.readings.length) this.#addRow();
    while (this.#rows.length > word.readings.length) this.#rows.pop()?.option.remove();
    for (const [index, { option, reading }] of this.#rows.entries()) {
      reading.data = word.readings[index];
      const selected = String(word.readings[index] === word.text);
      if (option.ariaSelected !== selected) option.ariaSelected = selected;
    }
    this.overlay.speak(`${word.readings.indexOf(word.text) + 1} ${word.text}`);
    if (shown) return;

    Object.assign(this.#keys, { lang: languageOf(settings.language), textContent: say("typingKeys") });
    if (this.#list.parentNode !== this.panel) {
      const sentence = element("div", { class: "sentence", lang: "si" }, this.#sentence, this.#current);
      this.panel.replaceChildren(sentence, this.#list, this.#keys);
    }
    this.overlay.show(this.panel, tracked.editor.field);
    this.place(true);
  }

  /** @param {boolean} moved Whether the field may have moved. */
  place(moved) {
    if (!this.#shown) return;
    if (moved || !this.#anchor) this.#anchor = this.session.tracked.editor.rectAt(this.#shown.start, this.overlay.root);
    this.overlay.place(this.panel, this.#anchor, "below");
  }

  #addRow() {
    const reading = new Text();
    const number = element("span", { class: "number" }, String(this.#rows.length + 1));
    const option = element("div", { role: "option" }, number, element("span", { class: "reading" }, reading));
    this.#list.append(onUserClick(option, () => this.session.typing.pick(reading.data)));
    this.#rows.push({ option, reading });
  }
}
