/* exported BUTTONS, ancestorsOf, element, focusedElement, isVisible, nextTask, shadowRootsIn, swallow, waitUntil */

const BUTTONS = 'button, [role="button"], input[type="submit"], input[type="button"], input[type="image"]';
const WAIT_STEP_MS = 5;

/**
 * Builds an element. Strings become text nodes, so no text is ever read as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean>} attributes
 * @param {(Node | string | false | null | undefined)[]} children
 */
function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  for (const child of children) if (child) node.append(child);
  return node;
}

/** The element that has the focus, inside any open shadow roots. */
function focusedElement() {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused;
}

/**
 * What an element is drawn inside, nearest first: through its slot, and out of its shadow root.
 * @param {Element} inner
 * @returns {Element[]}
 */
function ancestorsOf(inner) {
  const parent = inner.assignedSlot ?? inner.parentElement ?? /** @type {ShadowRoot | null} */ (inner.parentNode)?.host;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/**
 * The open shadow roots at and under a node, at any depth.
 * @param {ParentNode} node
 * @returns {Generator<ShadowRoot>}
 */
function* shadowRootsIn(node) {
  const walker = document.createTreeWalker(node, NodeFilter.SHOW_ELEMENT);
  for (let inner = /** @type {Node | null} */ (node); inner; inner = walker.nextNode()) {
    const { shadowRoot } = /** @type {Element} */ (inner);
    if (!shadowRoot) continue;
    yield shadowRoot;
    yield* shadowRootsIn(shadowRoot);
  }
}

/** @param {Element | null | undefined} candidate */
function isVisible(candidate) {
  return candidate?.checkVisibility({ visibilityProperty: true }) ?? false;
}

/**
 * Hides an event from the page.
 * @param {Event} event
 */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Not a timer, which comes milliseconds later, and in a hidden tab a second later. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/**
 * @param {() => unknown} condition
 * @param {number} deadline On the clock of `performance.now()`.
 * @returns {Promise<boolean>} Whether it came true in time.
 */
async function waitUntil(condition, deadline) {
  while (!condition()) {
    if (performance.now() >= deadline) return false;
    await new Promise((resume) => setTimeout(resume, WAIT_STEP_MS));
  }
  return true;
}
