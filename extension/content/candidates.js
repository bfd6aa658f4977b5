/* global ATOM, element, languageOf, onUserClick, translator */
/* exported Candidates */

/** The numbered list at the caret in as-you-type mode. */
class Candidates {
  /** @type {{start: number, anchor: DOMRect, word: Word, text: string} | null} */
  #shown = null;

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
    const draft = tracked.editor.menuIsOpen() ? undefined : typing.current();
    const word = typing.candidateWord(draft);
    const shown = this.#shown?.start === draft?.start ? this.#shown : null;
    if (!draft || !word) {
      // While the next letter's answer is on its way the old list stays, or it would flicker at every key.
      const waiting = shown && (draft?.state === "new" || draft?.state === "asked");
      return waiting ? this.panel.querySelector('[role="listbox"]')?.setAttribute("aria-busy", "true") : this.hide();
    }
    if (shown?.word === word && shown.text === word.text) return;

    const say = translator(settings.language);
    const options = word.readings.map((reading, index) => {
      const option = element(
        "div",
        { role: "option", "aria-selected": reading === word.text },
        element("span", { class: "number" }, String(index + 1)),
        element("span", { class: "reading" }, reading),
      );
      return onUserClick(option, () => typing.pick(reading));
    });
    const sentence = typing.drafts.sentenceBefore(draft.start + word.start).replaceAll(ATOM, "");
    this.panel.replaceChildren(
      element("div", { class: "sentence", lang: "si" }, sentence, element("b", {}, word.text)),
      element("div", { role: "listbox", lang: "si", "aria-label": say("readings", { word: word.source }) }, ...options),
      element("div", { class: "keys", lang: languageOf(settings.language) }, say("typingKeys")),
    );
    this.overlay.show(this.panel, tracked.editor.field);
    const anchor = shown?.anchor ?? tracked.editor.rectAt(draft.start, this.overlay.root);
    this.#shown = { start: draft.start, anchor, word, text: word.text };
    this.overlay.place(this.panel, anchor, "below");
    this.overlay.speak(`${word.readings.indexOf(word.text) + 1} ${word.text}`);
  }

  place() {
    if (!this.#shown) return;
    this.#shown.anchor = this.session.tracked.editor.rectAt(this.#shown.start, this.overlay.root);
    this.overlay.place(this.panel, this.#shown.anchor, "below");
  }
}
