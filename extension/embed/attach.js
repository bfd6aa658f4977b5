/* global Watcher, markDrafts */
/* exported attachWriting */

/**
 * Gives one field of Liyanna's own app the chip, the strip and as-you-type mode.
 * @param {HTMLTextAreaElement} field
 * @param {Backend} backend
 * @param {Partial<PageSettings> & {strip?: Element, onChange?: () => void}} options The strip is drawn inside `strip`.
 */
function attachWriting(field, backend, { strip, onChange, ...settings } = {}) {
  const attached = new AbortController();
  const watcher = new Watcher(backend, (other) => other === field, attached.signal, { strip, onChange });
  /** @param {Partial<PageSettings>} changes */
  const configure = (changes) => watcher.configure({ ...watcher.settings, ...changes, enabled: true });
  configure(settings);
  return {
    configure,
    /** Converts the word that is being typed. */
    finish: () => watcher.sessionOf(field).typing.finish(),
    /** @returns {Promise<Notice | null>} Why the whole field was not converted, if it failed. */
    async convert() {
      const session = watcher.sessionOf(field);
      await session.attempt(() => session.offer.convert({ start: 0, end: field.value.length }));
      return session.failed ? session.notice : null;
    },
    /** @param {number} start Takes in a value that the app has set. From here on, it counts as just typed. */
    adopt(start) {
      const session = watcher.sessionOf(field);
      session.sync();
      if (!session.convertsAsTyped || start >= field.value.length) return;
      markDrafts(session.tracked, { start, end: field.value.length });
      session.typing.schedule();
    },
    detach: () => attached.abort(),
  };
}
