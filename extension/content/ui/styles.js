/* exported OVERLAY_STYLES */

// Kept in a script so that the embed is one file, and the extension exposes no file to web pages.
// An important rule on :host beats any of the page's, important or not.
const OVERLAY_STYLES = `
:host { all: initial !important; display: contents !important; }
:host::before, :host::after { content: none !important; }
* { box-sizing: border-box; }

.panel {
  --paper: light-dark(#ffffff, #2d2a28);
  --ink: light-dark(#241f1b, #f1ebe3);
  --faint: light-dark(#6a6057, #b8aea3);
  --line: light-dark(#ddd5c9, #4f4842);
  --wash: light-dark(#f6f0e8, #403a35);
  --accent: light-dark(#8d153a, #f5b942);
  --on-accent: light-dark(#ffffff, #241a05);
  position: fixed; inset: auto; margin: 0; padding: 0; width: max-content; overflow: auto;
  max-width: min(520px, var(--width, 100vw) - 12px); max-height: var(--height, 100vh);
  border: 1px solid var(--line); border-radius: 12px; background: var(--paper); color: var(--ink);
  box-shadow: 0 1px 3px #0000001f, 0 6px 20px #00000026;
  font: 13px/1.5 system-ui, "Noto Sans Sinhala", "Nirmala UI", "Iskoola Pota", "Sinhala Sangam MN", sans-serif;
  direction: ltr; text-align: left; user-select: none; touch-action: manipulation;
}
/* Rows open away from the field, so the first stays under the pointer. */
.chip:popover-open { display: flex; flex-direction: column; gap: 1px; background: var(--line); }
.chip.above:popover-open { flex-direction: column-reverse; }
.row { display: flex; align-items: center; gap: 4px; padding: 5px 6px; background: var(--paper); }
.row + .row:not(.hint) { flex-wrap: wrap; }
.logo {
  flex: none; width: 24px; height: 24px; border-radius: 7px; background: #8d153a; color: #ffffff;
  font-size: 15px; font-weight: 700; line-height: 21px; text-align: center;
}
.label { padding: 0 4px; color: var(--faint); }
.actions { display: flex; flex: none; align-items: center; gap: 4px; margin-left: auto; }
.row.hint { padding-block: 0; color: var(--faint); font-size: 12px; }
.message { flex: 1 1 auto; padding: 2px 6px; overflow-wrap: anywhere; }

button {
  flex: none; min-width: 26px; min-height: 26px; padding: 2px 9px; border: 0; border-radius: 7px;
  background: none; color: inherit; font: inherit; cursor: pointer;
}
button:hover, [role="option"]:hover { background: var(--wash); }
button:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }
button.plain { color: var(--accent); font-weight: 600; }
button.icon { padding: 0; color: var(--faint); font-size: 16px; }
button.primary, button[aria-pressed="true"], [role="option"][aria-selected="true"] {
  background: var(--accent); color: var(--on-accent);
}
button.primary { font-weight: 600; }
button.primary:focus-visible, button[aria-pressed="true"]:focus-visible { outline-offset: 1px; }
button[role="switch"] { padding-left: 4px; display: flex; align-items: center; gap: 6px; }
[aria-labelledby="english"] { margin-right: auto; }
button[role="switch"]::after {
  content: ""; width: 26px; height: 16px; border-radius: 8px;
  background: radial-gradient(circle at 8px, var(--paper) 5px, var(--faint) 6px);
}
button[aria-checked="true"]::after { background: radial-gradient(circle at 18px, var(--paper) 5px, var(--accent) 6px); }

.preview, .words, .reading { font-size: 15px; line-height: 1.75; }
.preview { flex: 1 1 auto; min-width: 0; padding: 1px 6px; text-align: left; }
.preview > span { pointer-events: none; display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 3; overflow: hidden; overflow-wrap: anywhere; }
.words { flex: 1 1 auto; max-height: 112px; padding: 0 4px; overflow: auto; color: var(--faint); white-space: pre-line; }
.words button {
  min-width: 0; padding: 0 2px; color: var(--ink);
  text-decoration: underline dotted var(--faint); text-underline-offset: 6px;
}
.words button[aria-expanded="true"] { background: var(--wash); color: var(--accent); }
.doubtful, .words button.doubtful {
  text-decoration: underline wavy var(--accent) 1px; text-underline-offset: 3px; text-decoration-skip-ink: none;
}
.words button.doubtful { font-weight: 700; }

.strip { gap: 2px; max-width: min(760px, var(--width, 100vw) - 12px); padding: 3px; scrollbar-width: none; }
.strip:popover-open, .strip.docked:not([hidden]) { display: flex; }
.strip[aria-busy="true"] > * { opacity: 0.55; transition: opacity 0s 0.15s; }
[role="option"] {
  display: grid; flex: none; place-content: center; padding: 1px 9px; border-radius: 9px; text-align: center;
  white-space: nowrap; cursor: pointer;
}
.strip:not(.touch) .tab { box-shadow: inset 0 0 0 1.5px var(--accent); }
.key { font-size: 10px; line-height: 1.3; opacity: 0.8; }

.marks { position: fixed; inset: 0 auto auto 0; margin: 0; padding: 0; border: 0; overflow: visible; background: none; }
.marks i {
  --wave: radial-gradient(circle, #0000 1.2px, light-dark(#b3261e, #f5b942) 1.6px 2.6px, #0000 3px);
  position: fixed; height: 6px; pointer-events: none; forced-color-adjust: none;
  background: var(--wave) 0 0 / 5px 6px repeat-x; clip-path: inset(3px 0 0); translate: 0 -2px;
}

/* Under a finger, every target is 44 px. */
.touch :is(button, [role="option"]), .touch .words button { min-width: 44px; min-height: 44px; }
.touch .row { gap: 0 4px; padding: 0 4px; }
.touch .actions { gap: 0; }
.touch .main > .logo, .touch .key { display: none; }
.touch .main:has(.words) { flex-wrap: wrap; }
.touch .words { display: flex; flex-basis: 100%; align-items: center; white-space: pre; }
.touch * { scrollbar-width: none; }
.touch .message { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 3; overflow: hidden; padding-block: 0; }
.touch .row + .row:has(.reading) { flex-wrap: nowrap; overflow-x: auto; }
.touch .reading { font-size: 16px; }
.strip.touch, .strip.docked { width: var(--width, 100%); max-width: none; padding: 1px 2px; border-width: 1px 0; border-radius: 0; }
.strip.touch [role="option"] { flex: 1 0 auto; padding-inline: 6px; }
.strip.docked { position: static; height: 100%; min-height: 46px; border: 0; background: none; box-shadow: none; }
.chip.resting:popover-open { border: 0; background: none; box-shadow: none; overflow: visible; }
.resting button { position: relative; display: grid; place-content: center; padding: 0; }
.resting .logo { width: 30px; height: 30px; border-radius: 9px; font-size: 18px; line-height: 27px; }
.count {
  position: absolute; top: 0; right: 0; min-width: 17px; border-radius: 9px; background: #f5b942; color: #241a05;
  font-size: 11px; font-weight: 700;
}

.copy { position: fixed; top: 0; left: 0; visibility: hidden; overflow-wrap: break-word; }
.spoken { position: fixed; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

@media (forced-colors: active) {
  button[aria-pressed="true"], button[aria-checked="true"], [aria-selected="true"] { outline: 2px solid Highlight; }
}
`;
