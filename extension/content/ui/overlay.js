/* global OVERLAY_STYLES, ancestorsOf, element */
/* exported Overlay, onUserClick */

/** Each makes all that is outside it inert, or closes on a click there. */
const ENCLOSURES = 'dialog, [popover], [role="dialog"], [role="alertdialog"], [aria-modal="true"], :fullscreen';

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

/**
 * @param {HTMLElement} host
 * @param {ShadowRootMode} mode
 */
function styledRoot(host, mode) {
  const root = host.attachShadow({ mode });
  try {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(OVERLAY_STYLES);
    root.adoptedStyleSheets = [sheet];
  } catch {
    // Firefox keeps adopted sheets from content scripts, but lets their <style> past the page's CSP.
    root.append(element("style", {}, OVERLAY_STYLES));
  }
  // A click leaves the focus and the selection in the field, and is no business of the page's.
  root.addEventListener("mousedown", (event) => event.preventDefault());
  for (const type of "pointerdown touchstart touchend mousedown mouseup click keydown keyup keypress".split(" ")) {
    root.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
  }
  return root;
}

/** The closed shadow root that holds everything Liyanna shows, out of reach of the page's styles and scripts. */
class Overlay {
  host = document.createElement("liyanna-overlay");
  root = styledRoot(this.host, "closed");
  chip = element("div", { class: "panel chip", popover: "manual", role: "group" });
  strip = element("div", { class: "panel strip", popover: "manual", role: "listbox", lang: "si" });
  marks = element("div", { class: "marks", popover: "manual", "aria-hidden": true });
  /** @type {HTMLElement | undefined} Holds the strip, in a page that gives it a place. */
  dock;
  #spoken = element("div", { class: "spoken", role: "status" });

  /** @param {Element} [place] For the strip. Without one it floats. */
  constructor(place) {
    this.root.append(this.marks, this.chip, this.strip, this.#spoken);
    if (!place) return;
    this.dock = place.appendChild(document.createElement("liyanna-strip"));
    Object.assign(this.strip, { popover: null, hidden: true, className: "panel strip docked" });
    styledRoot(this.dock, "open").append(this.strip);
  }

  /** @param {Event} event */
  owns(event) {
    return event.composedPath().some((node) => node === this.host || node === this.dock);
  }

  /** @param {HTMLElement} field Puts the overlay where it can be used with this field. */
  join(field) {
    const parent = ancestorsOf(field).find((ancestor) => ancestor.matches(ENCLOSURES)) ?? document.documentElement;
    // A child of a shadow host is drawn only if there is a slot for it.
    const container = parent.shadowRoot ?? parent;
    if (this.host.parentNode !== container) container.append(this.host);
  }

  /**
   * @param {HTMLElement} panel
   * @param {HTMLElement} field
   * @param {boolean} touch
   */
  show(panel, field, touch) {
    this.join(field);
    panel.classList.toggle("touch", touch);
    if (this.isOpen(panel)) return;
    panel.style.colorScheme = this.#isLight(getComputedStyle(field).color) ? "dark" : "light";
    if (panel.popover) panel.showPopover();
    else panel.hidden = false;
  }

  /** @param {HTMLElement} panel */
  isOpen(panel) {
    return panel.popover ? panel.matches(":popover-open") : !panel.hidden;
  }

  /** @param {HTMLElement} panel */
  hide(panel) {
    if (!panel.popover) panel.hidden = true;
    else if (this.isOpen(panel)) panel.hidePopover();
  }

  remove() {
    this.host.remove();
    this.dock?.remove();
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
