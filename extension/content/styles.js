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
  max-width: min(520px, 100vw - 16px); max-height: calc(100vh - 8px);
  border: 1px solid var(--line); border-radius: 12px; background: var(--paper); color: var(--ink);
  box-shadow: 0 1px 3px #0000001f, 0 6px 20px #00000026;
  font: 13px/1.5 system-ui, "Noto Sans Sinhala", "Nirmala UI", "Iskoola Pota", "Sinhala Sangam MN", sans-serif;
  direction: ltr; text-align: left; user-select: none;
}
/* Rows open away from the field, so the first stays under the pointer. */
.chip:popover-open { display: flex; flex-direction: column; gap: 1px; background: var(--line); }
.chip.above:popover-open { flex-direction: column-reverse; }
.row { display: flex; align-items: center; gap: 4px; padding: 5px 6px; background: var(--paper); }
.row + .row { flex-wrap: wrap; }
.logo {
  flex: none; width: 24px; height: 24px; border-radius: 7px; background: #8d153a; color: #ffffff;
  font-size: 15px; font-weight: 700; line-height: 21px; text-align: center;
}
.label { padding: 0 4px; color: var(--faint); }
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

.preview, .words, .reading { font-size: 15px; line-height: 1.6; }
.preview { flex: 1 1 auto; min-width: 0; padding: 1px 6px; text-align: left; }
.preview span { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 3; overflow: hidden; overflow-wrap: anywhere; }
.words { flex: 1 1 auto; max-height: 112px; padding: 0 4px; overflow: auto; color: var(--faint); white-space: pre-line; }
.words button {
  min-width: 0; padding: 0 2px; color: var(--ink);
  text-decoration: underline dotted var(--faint); text-underline-offset: 6px;
}
.words button[aria-expanded="true"] { background: var(--wash); color: var(--accent); }

.candidates { min-width: 150px; max-width: min(300px, 100vw - 16px); }
.sentence, .keys { padding: 4px 10px; color: var(--faint); }
.sentence { border-bottom: 1px solid var(--line); }
.sentence b { color: var(--ink); font-weight: 600; }
.keys { padding-top: 0; font-size: 11px; }
[role="listbox"] { padding: 4px; }
[role="listbox"][aria-busy="true"] { opacity: 0.55; transition: opacity 0s 0.15s; }
[role="option"] { display: flex; align-items: baseline; gap: 10px; padding: 1px 8px; border-radius: 7px; cursor: pointer; }
.number { font-size: 11px; opacity: 0.8; }

.copy { position: fixed; top: 0; left: 0; visibility: hidden; overflow-wrap: break-word; }
.spoken { position: fixed; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

@media (forced-colors: active) {
  button[aria-pressed="true"], button[aria-checked="true"], [aria-selected="true"] { outline: 2px solid Highlight; }
}
`;
