/* global isVisible */
/* exported BaseEditor, EditProblem */

/** Why a field was not changed. */
class EditProblem extends Error {
  /** @param {"noRoom" | "rejected" | "overtaken"} phrase */
  constructor(phrase) {
    super(phrase);
    this.phrase = phrase;
  }
}

/**
 * What all editors share. Each kind adds `read`, `selection`, `select`, `replace`, `breakLine` and `rectsOf`.
 * @template {HTMLElement} Field
 */
class BaseEditor {
  /** Whether it can be changed only while it has the focus. */
  needsFocus = false;
  /** How long after a composition ends it goes on redrawing, and must be left alone. */
  composingLagMs = 0;
  /** Whether keys that came during a change wait for `releaseKeys`. */
  holdsKeys = false;
  /** How many words to change before the page gets a turn. */
  wordsAtOnce = 200;
  /** Whether one call of `replace` is one step of its own undo history. */
  undoesAtOnce = false;
  /** @type {Event | undefined} The user's last real letter. If it was cancelled, the editor makes its own edits. */
  lastLetter;

  /** @param {Field} field */
  constructor(field) {
    this.field = field;
  }

  /**
   * Whether these can be made within one event.
   * @type {(replacements: Replacement[]) => boolean}
   */
  isInstant = () => true;

  async releaseKeys() {}

  /** @returns {string[]} What each atom looks like, for the chip. */
  atomLabels() {
    return [];
  }

  /** Whether the site is showing a menu that has the keys, such as names to mention. X names an option at all times. */
  menuIsOpen() {
    return this.named("aria-activedescendant").some(isVisible);
  }

  /** @param {string} attribute One that lists ids. */
  named(attribute) {
    const root = /** @type {Document | ShadowRoot} */ (this.field.getRootNode());
    return (this.field.getAttribute(attribute)?.match(/\S+/g) ?? []).map((id) => root.getElementById?.(id));
  }
}
