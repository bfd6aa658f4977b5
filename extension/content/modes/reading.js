/* global LATIN, blockOf, element, isField, keptFrom, nextTask, overlap, passageOf, shifted, spliced, wordsOf */
/* exported Reader */

/** A longer block is an article rather than a comment, and is converted only when it is selected. */
const MAX_READ = 8000;
const NODES_AT_ONCE = 500;
const READ_MARK = "data-liyanna-read";
const READ_STYLES = `[${READ_MARK}] { cursor: pointer; }
[${READ_MARK}="sinhala"] { text-decoration: underline dotted color-mix(in srgb, currentColor 40%, transparent); text-underline-offset: 0.35em; }`;

/** @typedef {{node: Text, original: string, sinhala: string}} Rewrite */
/** @typedef {{rewrites: Rewrite[], showing: "original" | "sinhala"}} Shown */

/**
 * Shows other people's Singlish in Sinhala, with the device engine only. It changes the data of text nodes and never
 * the nodes themselves, which a framework such as React holds on to; whatever the page writes there afterwards wins.
 */
class Reader {
  /** @type {Map<Element, Shown>} */
  #shown = new Map();
  /** @type {Set<Node>} Not yet searched for text. */
  #added = new Set();
  /** @type {Set<Element>} In view, and not yet converted. */
  #due = new Set();
  #on = false;
  #working = false;
  #style = element("style", {}, READ_STYLES);
  #changes = new MutationObserver((records) => this.#pageChanged(records));
  #inView = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting) this.#due.add(target);
        else this.#due.delete(target);
      }
      this.#work();
    },
    { rootMargin: "200px" },
  );

  /**
   * @param {Backend} backend
   * @param {AbortSignal} signal Stops it.
   */
  constructor(backend, signal) {
    this.backend = backend;
    window.addEventListener("click", (event) => event.isTrusted && this.#clicked(event), { capture: true, signal });
    signal.addEventListener("abort", () => this.#stop());
  }

  /** @param {boolean} on Whether to convert whatever comes into view. */
  turn(on) {
    if (on === this.#on) return;
    if (!on) return this.#stop();
    this.#on = true;
    this.#observe();
    this.#added.add(document);
    this.#work();
  }

  /** Converts the selected text, whatever the detector thinks of it. */
  async readSelection() {
    const selection = document.getSelection();
    if (!selection?.rangeCount) return;
    const range = selection.getRangeAt(0).cloneRange();
    selection.removeAllRanges();
    const nodes = [...this.#textsIn(range.commonAncestorContainer)].filter((node) => range.intersectsNode(node));
    /** @param {Text} node A link or a name is converted only if it is all that is selected. */
    const wanted = (node) => keptFrom(node)?.contains(range.commonAncestorContainer) ?? true;
    const parts = new Map(
      nodes.filter(wanted).map((node) => {
        const start = node === range.startContainer ? range.startOffset : 0;
        return [node, { start, end: node === range.endContainer ? range.endOffset : node.length }];
      }),
    );
    this.#observe();
    for (const block of new Set([...parts.keys()].map(blockOf))) {
      if (block) await this.#convert(block, (node) => parts.get(node) ?? null, false);
    }
  }

  #observe() {
    this.#changes.observe(document, { subtree: true, childList: true, characterData: true });
  }

  #stop() {
    this.#on = false;
    for (const block of this.#shown.keys()) this.#release(block);
    this.#changes.disconnect();
    this.#inView.disconnect();
    this.#added.clear();
    this.#due.clear();
    this.#style.remove();
  }

  /** @param {Node} root */
  *#textsIn(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = /** @type {Node | null} */ (root); node; node = walker.nextNode()) {
      if (node instanceof Text && node.parentElement && !isField(node.parentElement)) yield node;
    }
  }

  /** One block at a time, so that the user's own typing never queues behind a whole page. */
  async #work() {
    if (this.#working) return;
    this.#working = true;
    try {
      let count = 0;
      while (this.#added.size || this.#due.size) {
        for (const root of this.#added) {
          this.#added.delete(root);
          for (const node of this.#textsIn(root)) {
            const block = LATIN.test(node.data) && blockOf(node);
            if (block && this.#on && !this.#shown.has(block)) this.#inView.observe(block);
            if (++count % NODES_AT_ONCE === 0) await nextTask();
          }
        }
        const [block] = this.#due;
        if (!block) continue;
        this.#due.delete(block);
        this.#inView.unobserve(block);
        if (this.#shown.has(block) || isField(block)) continue;
        /** @param {Text} node */
        const partOf = (node) =>
          isField(node.parentElement ?? block) || keptFrom(node) ? null : { start: 0, end: node.length };
        await this.#convert(block, partOf, true);
      }
    } finally {
      this.#working = false;
    }
  }

  /**
   * @param {Element} block
   * @param {(node: Text) => Span | null} partOf
   * @param {boolean} unasked
   */
  async #convert(block, partOf, unasked) {
    const { text, pieces } = passageOf(block, partOf);
    if (!LATIN.test(text) || (unasked && text.length > MAX_READ)) return;
    const originals = pieces.map(({ node }) => node.data);
    // English stays English: this is for reading, whichever mode the user writes in.
    const reply = await this.backend.convert(text, {
      onDevice: true,
      onlySinglish: unasked,
      english: "keep",
      engine: "hybrid",
      alternatives: 0,
    });
    const changed = pieces.some(({ node }, index) => node.data !== originals[index] || !block.contains(node));
    if (reply.problem || changed || (unasked && !this.#on)) return;

    const words = wordsOf(reply.segments, 0);
    const rewrites = pieces.flatMap((piece, index) => {
      // A word that markup splits goes whole into the node where it starts.
      const parts = words
        .filter((word) => overlap(word, piece))
        .map(({ start, end, text }) => {
          const part = { start: Math.max(start, piece.start), end: Math.min(end, piece.end) };
          return shifted({ ...part, text: start < piece.start ? "" : text }, piece.offset - piece.start);
        });
      const sinhala = spliced(originals[index], parts);
      return sinhala === originals[index] ? [] : { node: piece.node, original: originals[index], sinhala };
    });
    if (!rewrites.length) return;
    // A second selection in one block adds to the first.
    const earlier = this.#shown.get(block)?.rewrites ?? [];
    const merged = rewrites.map((rewrite) => ({
      ...rewrite,
      original: earlier.find(({ node }) => node === rewrite.node)?.original ?? rewrite.original,
    }));
    const all = [...earlier.filter(({ node }) => !rewrites.some((rewrite) => rewrite.node === node)), ...merged];
    if (!this.#style.isConnected) document.documentElement.append(this.#style);
    this.#pageChanged(this.#changes.takeRecords());
    this.#show(block, { rewrites: all, showing: "sinhala" });
  }

  /**
   * @param {Element} block
   * @param {Shown} shown
   */
  #show(block, shown) {
    this.#shown.set(block, shown);
    for (const rewrite of shown.rewrites) rewrite.node.data = rewrite[shown.showing];
    block.setAttribute(READ_MARK, shown.showing);
    this.#changes.takeRecords();
  }

  /** @param {Element} block Gets back its own text, where the page has not written another. */
  #release(block) {
    for (const { node, original, sinhala } of this.#shown.get(block)?.rewrites ?? []) {
      if (node.data === sinhala) node.data = original;
    }
    this.#shown.delete(block);
    block.removeAttribute(READ_MARK);
  }

  /** @param {MutationRecord[]} records */
  #pageChanged(records) {
    for (const { target, addedNodes, type } of records) {
      const block =
        type === "childList" && target instanceof Element && this.#shown.has(target) ? target : blockOf(target);
      const shown = block && this.#shown.get(block);
      const intact = shown?.rewrites.every(
        (rewrite) => rewrite.node.data === rewrite[shown.showing] && block?.contains(rewrite.node),
      );
      // Text that is added to a comment, as by "See more", is converted with the rest.
      if (block && shown && (!intact || (this.#on && shown.showing === "sinhala" && addedNodes.length))) {
        this.#release(block);
        if (this.#on) this.#added.add(block);
      }
      if (this.#on) for (const node of type === "childList" ? addedNodes : [target]) this.#added.add(node);
    }
    if (records.some(({ removedNodes }) => removedNodes.length)) {
      for (const block of this.#shown.keys()) if (!block.isConnected) this.#release(block);
    }
    if (this.#added.size) nextTask().then(() => this.#work());
  }

  /** @param {MouseEvent} event */
  #clicked({ target }) {
    if (!this.#shown.size || !(target instanceof Element) || !document.getSelection()?.isCollapsed) return;
    const block = target.closest(`[${READ_MARK}]`);
    const control = target.closest('a, [role="link"], button, [role="button"], input, textarea, [contenteditable]');
    const shown = block && this.#shown.get(block);
    if (!shown || (control && block.contains(control))) return;
    this.#show(block, { ...shown, showing: shown.showing === "sinhala" ? "original" : "sinhala" });
  }
}
