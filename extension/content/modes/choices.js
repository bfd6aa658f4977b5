/* exported Choices */

const MAX_CHOICES = 6;

/** What the word being typed may become: its reading, the suggestions, and its Latin. */
class Choices {
  /** The one that the arrow keys are on. */
  at = 0;
  /** Whether an arrow key has been pressed, after which digits and Enter pick. */
  entered = false;

  /**
   * @param {Draft} draft
   * @param {Word} word
   * @param {string[]} suggestions
   */
  constructor(draft, word, suggestions) {
    this.draft = draft;
    this.word = word;
    const others = [...suggestions, ...word.readings].filter((text) => text !== word.source);
    const ranked = [...new Set([word.text, ...others])].slice(0, MAX_CHOICES);
    this.texts = [...new Set([...ranked, word.source])];
    /** The one that Tab takes until the arrows move it. */
    this.best = Math.max(0, this.texts.indexOf(suggestions[0]));
  }

  /** The one that Tab takes. */
  get forTab() {
    return this.entered ? this.at : this.best;
  }

  /** The one that Space takes: a reading of what was typed, never a longer word. */
  get forSpace() {
    return this.word.readings.includes(this.texts[this.at]) ? this.at : 0;
  }

  /** @param {number} step */
  move(step) {
    this.entered = true;
    this.at = (this.at + step + this.texts.length) % this.texts.length;
    this.draft.choice = this.forSpace ? this.texts[this.forSpace] : undefined;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {string | undefined} The choice that this key takes. A digit alone is part of a word: "Rs500".
   */
  takenBy({ key, altKey, ctrlKey, metaKey, shiftKey }) {
    if (/^[1-9]$/.test(key))
      return !metaKey && (this.entered || altKey !== ctrlKey) ? this.texts[Number(key) - 1] : undefined;
    if (altKey || ctrlKey || metaKey || shiftKey) return undefined;
    return key === "Tab" || (key === "Enter" && this.entered) ? this.texts[this.forTab] : undefined;
  }
}
