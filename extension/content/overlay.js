/* global OVERLAY_STYLES, element */
/* exported Overlay, onUserClick */

const GAP = 6;

/**
 * Only a real click counts, as it may send text.
 * @template {HTMLElement} Target
 * @param {Target} target
 * @param {() => void} action
 */
function onUserClick(target, action) {
  target.addEventListener("click", (event) => event.isTrusted && action());
  return target;
}

/** The closed shadow root that holds everything Liyanna shows, out of reach of the page's styles and scripts. */
class Overlay {
  host = document.createElement("liyanna-overlay");
  root = this.host.attachShadow({ mode: "closed" });
  chip = element("div", { class: "panel chip", popover: "manual", role: "group" });
  candidates = element("div", { class: "panel candidates", popover: "manual" });
  #spoken = element("div", { class: "spoken", role: "status" });

  constructor() {
    try {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(OVERLAY_STYLES);
      this.root.adoptedStyleSheets = [sheet];
    } catch {
      // Firefox keeps adopted sheets from content scripts, but lets their <style> past the page's CSP.
      this.root.append(element("style", {}, OVERLAY_STYLES));
    }
    this.root.append(this.chip, this.candidates, this.#spoken);
    // A click leaves the focus and the selection in the field, and is no business of the page's.
    this.root.addEventListener("mousedown", (event) => event.preventDefault());
    for (const type of ["pointerdown", "mousedown", "mouseup", "click", "keydown", "keyup", "keypress"]) {
      this.root.addEventListener(type, (event) => event.stopPropagation());
    }
  }

  /**
   * @param {HTMLElement} panel
   * @param {HTMLElement} field
   */
  show(panel, field) {
    // A dialog makes all that is outside it inert, or closes on a click there.
    const parent = field.parentElement?.closest('dialog, [role="dialog"]') ?? document.documentElement;
    if (this.host.parentNode !== parent) parent.append(this.host);
    if (panel.matches(":popover-open")) return;
    panel.style.colorScheme = this.#isLight(getComputedStyle(field).color) ? "dark" : "light";
    panel.showPopover();
  }

  /** @param {HTMLElement} panel */
  hide(panel) {
    if (panel.matches(":popover-open")) panel.hidePopover();
  }

  /**
   * Puts a panel beside a rectangle: on the side asked for if it fits, and always inside the window.
   * @param {HTMLElement} panel
   * @param {DOMRect} anchor
   * @param {"above" | "below"} side
   */
  place(panel, anchor, side) {
    const { offsetWidth: width, offsetHeight: height } = panel;
    const [above, below] = [anchor.top - GAP - height, anchor.bottom + GAP];
    const tops = side === "above" ? [above, below] : [below, above];
    const top =
      tops.find((y) => y >= 0 && y + height <= innerHeight) ?? (anchor.bottom < 0 ? above : innerHeight - height);
    panel.classList.toggle("above", top === above);
    panel.style.top = `${top}px`;
    panel.style.left = `${Math.max(GAP, Math.min(anchor.left, document.documentElement.clientWidth - width - GAP))}px`;
  }

  /** @param {string} text For screen readers. */
  speak(text) {
    if (this.#spoken.textContent !== text) this.#spoken.textContent = text;
  }

  /**
   * A page is dark where its text is light, whatever the system's setting.
   * @param {string} colour In any colour space: mixing it yields sRGB.
   */
  #isLight(colour) {
    this.#spoken.style.color = `color-mix(in srgb, ${colour}, ${colour})`;
    const [red, green, blue] =
      getComputedStyle(this.#spoken)
        .color.match(/[\d.]+/g)
        ?.map(Number) ?? [];
    return 0.3 * red + 0.59 * green + 0.11 * blue > 0.5;
  }
}
