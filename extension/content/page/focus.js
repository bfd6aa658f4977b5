/* global focusedElement */
/* exported borrowFocus, endComposition */

/**
 * Moves the focus without the page hearing of it: sites fold a comment box away, or check it, when it loses the focus.
 * @param {() => void} move
 */
function quietly(move) {
  const listening = new AbortController();
  for (const type of ["blur", "focusout", "focus", "focusin"]) {
    const options = { capture: true, signal: listening.signal };
    window.addEventListener(type, (event) => event.stopImmediatePropagation(), options);
  }
  move();
  listening.abort();
}

/**
 * A script's only way to make a keyboard commit the word that it is composing.
 * @param {HTMLElement} field
 */
function endComposition(field) {
  if (focusedElement() !== field) return;
  quietly(() => {
    field.blur();
    field.focus({ preventScroll: true });
  });
}

/**
 * Gives a field the focus, which editing commands need.
 * @param {HTMLElement} field
 * @returns {() => void} Hands it back.
 */
function borrowFocus(field) {
  const owner = focusedElement();
  if (owner === field) return () => {};
  const selection = document.getSelection();
  const editing = owner instanceof HTMLElement && owner.isContentEditable && selection?.rangeCount;
  const range = editing && selection.getRangeAt(0).cloneRange();
  quietly(() => field.focus({ preventScroll: true }));
  return () =>
    quietly(() => {
      field.blur();
      selection?.removeAllRanges();
      if (owner instanceof HTMLElement) owner.focus({ preventScroll: true });
      if (range)
        selection.setBaseAndExtent(range.startContainer, range.startOffset, range.endContainer, range.endOffset);
    });
}
