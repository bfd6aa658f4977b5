/* global ancestorsOf, wasPassword */
/* exported fieldOf, isMarked, isPrivate */

// Decides which elements Liyanna may read.

const PRIVATE_AUTOCOMPLETE = /password|one-time-code|cc-|transaction-|email|username|tel|url|webauthn/i;
const PRIVATE_INPUT_MODE = /^(numeric|decimal|tel|email|url)$/;
/** Many sites mark such fields only by name. It is matched against the words of a name: `cardNumber`, `otp_1`. */
const PRIVATE_NAME = new RegExp(
  "pass(word|wd|code|phrase)|e ?mail|card ?(n[ou]|holder)|(credit|debit) ?card|one ?time|" +
    "(security|verification|recovery|auth|sms) ?code|account ?n[ou]|" +
    "\\b(pass|pwd|pin|t?otp|2fa|mfa|cc|ccnum|cvv|cvc|csc|iban|expiry|secret|token|phone|username)(\\b|\\d)",
  "i",
);

/**
 * Whether a field is, or has become, one that is never read. Cheap enough to ask at every key.
 * @param {HTMLElement} field
 */
function isPrivate(field) {
  if (field instanceof HTMLInputElement && (wasPassword(field) || !["text", "search"].includes(field.type)))
    return true;
  return (
    PRIVATE_INPUT_MODE.test(field.inputMode) || PRIVATE_AUTOCOMPLETE.test(field.getAttribute("autocomplete") ?? "")
  );
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
function looksPrivate(field) {
  const names = [field.name, field.id];
  // A comment box may well say "don't share your e-mail", so only one-line fields are judged by their labels.
  if (field instanceof HTMLInputElement) {
    names.push(field.placeholder, field.ariaLabel ?? "", field.labels?.[0]?.textContent ?? "");
    // A component's name is on its host.
    const root = field.getRootNode();
    if (root instanceof ShadowRoot) names.push(root.host.localName, root.host.id, root.host.getAttribute("name") ?? "");
  }
  const words = names
    .join(" ")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[_-]/g, " ");
  const masked = /disc|circle|square/.test(getComputedStyle(field).getPropertyValue("-webkit-text-security"));
  return masked || PRIVATE_NAME.test(words);
}

/**
 * The field that an element belongs to, if Liyanna may work in it.
 * @param {EventTarget | null} target
 * @returns {HTMLElement | null}
 */
function fieldOf(target) {
  if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) {
    return isPrivate(target) || target.readOnly || looksPrivate(target) ? null : target;
  }
  if (!(target instanceof HTMLElement) || !target.isContentEditable) return null;
  let root = target;
  while (root !== document.body && root.parentElement?.isContentEditable) root = root.parentElement;
  return isPrivate(root) ? null : root;
}

/**
 * Whether a page has asked for conversion in a field, with `data-liyanna` on it or around it.
 * @param {HTMLElement} field
 */
function isMarked(field) {
  return [field, ...ancestorsOf(field)].some((holder) => holder.hasAttribute("data-liyanna"));
}
