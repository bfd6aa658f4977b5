/* global ChipRows, chipLanguage, isDoubtful, obstaclesAround, phrasesIn, placePanel */
/* exported Chip */

/**
 * The chip by the field: the preview, the converted words, the modes, and any message. On a touch screen, where there
 * are no shortcuts, it shrinks to a button instead of going away.
 */
class Chip {
  /** Whether the converted words are shown. */
  wordsShown = false;
  /** Whether the modes are shown. */
  modesShown = false;
  /** @type {Word | undefined} The word whose readings are shown. */
  word;
  /** @type {unknown[]} What was last drawn from, so that most keystrokes redraw nothing. */
  #drawn = [];
  #open = false;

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
    if (this.isShown()) this.overlay.hide(this.panel);
    this.#drawn = [];
    this.#open = false;
  }

  isShown() {
    return this.#drawn.length > 0;
  }

  /** Whether it is more than a button. */
  isOpen() {
    return this.#open;
  }

  render() {
    const { session, panel, overlay } = this;
    const { tracked, notice, hint, offer, settings, touch } = session;
    const converted = tracked.words.some(({ source, text }) => source !== text);
    const words = this.wordsShown ? tracked.words : [];
    // A phone has no room for Undo beside the strip, and a finger that is after a suggestion would land on it.
    const undoable = converted && !(touch && settings.asYouType);
    const wanted = notice || hint || offer.preview || undoable || words.length || this.modesShown;
    const open = !session.dismissed && Boolean(wanted);
    if (!open && !(touch && settings.enabled)) return this.hide();
    if (this.word && !words.includes(this.word)) this.word = undefined;
    const selection = offer.preview && tracked.editor.selection();
    const selected = selection !== null && selection.start < selection.end;
    const doubts = tracked.words.filter(isDoubtful).length;
    const state = open
      ? [notice, hint, offer.preview, converted, selected, this.modesShown, session.englishModes.join()]
      : [];
    const drawn = [open, touch, doubts, settings, ...state, this.word, ...words];
    if (drawn.length === this.#drawn.length && drawn.every((part, index) => part === this.#drawn[index])) return;
    this.#drawn = drawn;
    this.#open = open;

    panel.lang = chipLanguage(settings.language);
    panel.ariaLabel = phrasesIn(settings.language)("name");
    panel.classList.toggle("resting", !open);
    const focused = overlay.root.activeElement?.getAttribute("data-key");
    const { scrollLeft = 0, scrollTop = 0 } = panel.querySelector(".words") ?? {};
    // Removing the focused button would drop the focus to the page.
    if (focused) session.focusField();
    const rows = new ChipRows(session);
    this.#fill(open ? rows.all({ words, converted, selected, doubts }) : [rows.resting(doubts)]);
    overlay.show(panel, session.field, touch);
    this.place();
    panel.querySelector(".words")?.scrollTo(scrollLeft, scrollTop);
    panel.querySelector('.words [aria-expanded="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (focused) this.focus(`[data-key="${focused}"]`);
  }

  place() {
    if (!this.isShown()) return;
    const { field, touch } = this.session;
    const box = field.getBoundingClientRect();
    const obstacles = [{ rect: box, weight: 10 }, ...obstaclesAround(field, touch)];
    const { strip, dock } = this.overlay;
    const taken = dock?.parentElement ?? (touch && this.overlay.isOpen(strip) ? strip : null);
    if (taken) obstacles.push({ rect: taken.getBoundingClientRect(), weight: 20 });
    // Above, because sites put their own buttons below a comment box.
    placePanel(this.panel, box, ["above", "below"], obstacles, this.#open ? "left" : "right");
  }

  focus(selector = "button") {
    const button = /** @type {HTMLElement | null} */ (this.panel.querySelector(selector));
    this.session.watcher.unheard(() => button?.focus());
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
   * A new preview keeps the buttons, or one that came between a press and its release would lose the click.
   * @param {HTMLElement[]} rows
   */
  #fill(rows) {
    const [old, fresh] = [this.panel, rows[0]].map((parent) => parent.querySelector(".preview"));
    const rest = (/** @type {Element[]} */ parents) =>
      parents
        .flatMap((parent) =>
          [...parent.querySelectorAll("button:not(.preview), .message")].map((node) => node.outerHTML),
        )
        .join();
    if (old && fresh && rest([this.panel]) === rest(rows)) old.replaceChildren(...fresh.childNodes);
    else this.panel.replaceChildren(...rows);
  }
}
