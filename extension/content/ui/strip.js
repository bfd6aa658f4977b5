/* global element, obstaclesAround, onUserClick, phrasesIn, placePanel */
/* exported Strip */

/** The row of suggestions in as-you-type mode. It changes at every key, so its elements are reused. */
class Strip {
  /** @type {unknown[]} What was last drawn from. */
  #drawn = [];
  /** @type {{start: number, line: DOMRect, obstacles: Obstacle[]} | undefined} Measured once for each word. */
  #around;
  /** @type {{option: HTMLElement, key: Text, reading: Text}[]} */
  #options = [];

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.overlay = session.overlay;
    this.panel = session.overlay.strip;
  }

  hide() {
    if (this.#drawn.length) this.overlay.hide(this.panel);
    this.#drawn = [];
    this.#around = undefined;
  }

  render() {
    const { panel, session } = this;
    const { typing, tracked, settings, touch } = session;
    const { choices } = typing;
    if (!choices || !tracked.drafts.length || tracked.editor.menuIsOpen()) return this.hide();
    panel.ariaBusy = String(typing.isStale());
    const drawn = [choices, choices.at, choices.entered, touch];
    if (drawn.every((part, index) => part === this.#drawn[index])) return;
    if (!this.#drawn.length) panel.replaceChildren(...this.#options.map(({ option }) => option));
    this.#drawn = drawn;

    const { texts, forSpace, forTab, entered } = choices;
    panel.ariaLabel = phrasesIn(settings.language)("readings", { word: choices.word.source });
    while (this.#options.length < texts.length) this.#addOption();
    while (this.#options.length > texts.length) this.#options.pop()?.option.remove();
    for (const [index, { option, key, reading }] of this.#options.entries()) {
      reading.data = texts[index];
      const keys = [index === forSpace && "Space", index === forTab && "Tab"].filter(Boolean).join(" · ");
      key.data = entered ? String(index + 1) : keys || `Alt ${index + 1}`;
      option.ariaSelected = String(index === choices.at);
      option.classList.toggle("tab", index === forTab);
    }
    this.overlay.speak(entered ? `${choices.at + 1} ${texts[choices.at]}` : texts[forTab]);
    this.overlay.show(panel, session.field, touch);
    if (entered) this.#options[choices.at].option.scrollIntoView({ block: "nearest", inline: "nearest" });
    else if (touch) panel.scrollLeft = 0;
    if (this.#around?.start !== choices.draft.start) this.place(true);
  }

  /** @param {boolean} moved Whether the field may have moved. */
  place(moved) {
    const { session, overlay } = this;
    const { field, touch, tracked } = session;
    const start = session.typing.choices?.draft.start;
    if (!this.#drawn.length || start === undefined || overlay.dock) return;
    if (moved || !this.#around) {
      const box = field.getBoundingClientRect();
      const [line = box] = tracked.editor.rectsOf([{ start, end: start + 1 }], overlay.root);
      const obstacles = [{ rect: new DOMRect(box.x, line.y, box.width, line.height), weight: 100 }];
      if (touch) obstacles.push({ rect: box, weight: 10 });
      if (touch && session.chip.isShown()) obstacles.push({ rect: overlay.chip.getBoundingClientRect(), weight: 5 });
      this.#around = { start, line, obstacles: [...obstacles, ...obstaclesAround(field, touch)] };
    }
    const { line, obstacles } = this.#around;
    placePanel(this.panel, line, touch ? ["bottom"] : ["below", "above"], obstacles);
  }

  #addOption() {
    const [key, reading] = [new Text(), new Text()];
    const label = element("span", { class: "key", lang: "en", "aria-hidden": true }, key);
    const option = element("div", { role: "option" }, element("span", { class: "reading" }, reading), label);
    this.panel.append(onUserClick(option, () => this.session.typing.pick(reading.data, true)));
    this.#options.push({ option, key, reading });
  }
}
