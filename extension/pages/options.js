/* global Problem, control, parseKey, parseServer, report, showEntries, showSettings, storedSettings, testConnection */

/** @param {Event} event */
async function saveServer(event) {
  event.preventDefault();
  try {
    const [server, key] = [parseServer(control("server").value), parseKey(control("key").value)];
    control("server").value = server;
    // Asked within the click. A refusal is no obstacle where the server's CORS headers reach the browser.
    const { protocol, hostname } = new URL(server);
    chrome.permissions.request({ origins: [`${protocol}//${hostname}/*`] }).then(testConnection, () => {});
    await storedSettings.update(() => ({ server, key }));
    await testConnection();
  } catch (error) {
    report("connection", Problem.noticeOf(error), "bad");
  }
}

async function startOptions() {
  const { server, key } = await showSettings(({ language }) => {
    control("language").value = language;
    showEntries();
  });
  control("server").value = server;
  control("key").value = key;
  control("server-form").onsubmit = saveServer;
  control("language").onchange = () =>
    storedSettings.update(() => ({ language: /** @type {Language} */ (control("language").value) }));
  await testConnection();
}

document.addEventListener("DOMContentLoaded", startOptions);
