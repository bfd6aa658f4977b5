/* global BUTTONS, ancestorsOf, isVisible */
/* exported obstaclesAround, placePanel, visibleArea */

const GAP = 6;
/** How far up from a field its own buttons are looked for. */
const BUTTON_LEVELS = 8;

/** @typedef {{rect: DOMRect, weight: number}} Obstacle Something that a panel should not cover, and how badly. */

/** The part of the window that neither the keyboard nor a zoom hides. */
function visibleArea() {
  const { offsetLeft = 0, offsetTop = 0, width = innerWidth, height = innerHeight } = visualViewport ?? {};
  return new DOMRect(offsetLeft, offsetTop, width, height);
}

/** @type {(a: DOMRect, b: DOMRect) => number} */
const sharedArea = (a, b) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

/**
 * A field's own buttons, such as Post. Under a finger every other button counts a little too.
 * @param {HTMLElement} field
 * @param {boolean} touch
 * @returns {Obstacle[]}
 */
function obstaclesAround(field, touch) {
  const area = visibleArea();
  /** @type {(parent: ParentNode | null | undefined, weight: number) => Obstacle[]} */
  const buttonsIn = (parent, weight) =>
    [...(parent?.querySelectorAll(BUTTONS) ?? [])]
      .map((button) => ({ button, rect: button.getBoundingClientRect(), weight }))
      .filter(({ button, rect }) => sharedArea(rect, area) && !button.contains(field) && isVisible(button));
  const ancestors = ancestorsOf(field).slice(0, BUTTON_LEVELS);
  const box = field.closest("form") ?? ancestors.find((ancestor) => ancestor.querySelector(BUTTONS));
  return [...buttonsIn(box, 20), ...buttonsIn(touch ? document : null, 1)];
}

/**
 * Puts a panel inside the visible area, at the first place that covers the least.
 * @param {HTMLElement} panel
 * @param {DOMRect} anchor What it belongs to.
 * @param {("above" | "below" | "bottom")[]} sides Best first. "bottom" is just above the keyboard.
 * @param {Obstacle[]} obstacles
 * @param {"left" | "right"} edge The anchor's edge that it lines up with.
 */
function placePanel(panel, anchor, sides, obstacles, edge = "left") {
  const area = visibleArea();
  panel.style.setProperty("--width", `${area.width}px`);
  panel.style.setProperty("--height", `${area.height}px`);
  const { offsetWidth: width, offsetHeight: height } = panel;
  const margin = Math.min(GAP, Math.max(0, area.width - width) / 2);
  const wanted = edge === "left" ? anchor.left : anchor.right - width;
  const left = Math.max(area.left + margin, Math.min(wanted, area.right - width - margin));
  /** @param {DOMRect} rect */
  const beside = (rect) => ({ above: rect.top - GAP - height, below: rect.bottom + GAP, bottom: area.bottom - height });
  const others = obstacles.filter(({ weight }) => weight > 1).flatMap(({ rect }) => Object.values(beside(rect)));
  others.sort((a, b) => Math.abs(a - anchor.top) - Math.abs(b - anchor.top));

  const places = [...sides.map((side) => beside(anchor)[side]), ...others, area.top].map((y) => {
    const rect = new DOMRect(left, Math.max(area.top, Math.min(y, area.bottom - height)), width, height);
    return { rect, cost: obstacles.reduce((sum, other) => sum + other.weight * sharedArea(rect, other.rect), 0) };
  });
  const { rect } = places.reduce((best, place) => (place.cost < best.cost ? place : best));
  panel.classList.toggle("above", rect.bottom <= anchor.top);
  panel.style.top = `${rect.top}px`;
  panel.style.left = `${left}px`;
}
