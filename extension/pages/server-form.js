// The options page's choice between the device and a server.

/** @import { Settings } from "../service/types.js" */
import { requestServer, withdrawConsent } from "../background/permissions.js";
import { parseKey, parseServer } from "../service/address.js";
import { storedSettings } from "./controls.js";
import { replaceStatus, showStatus } from "./status.js";
import { control, explain, say } from "./view.js";

/** @type {Settings | undefined} */
let saved;

/**
 * Leaves what the user is typing alone, unless the stored connection has changed.
 * @param {Settings} settings
 */
export function showServer(settings) {
  const { runtime, server, key } = settings;
  const same = saved?.runtime === runtime && saved.server === server && saved.key === key;
  saved = settings;
  if (same) return;
  control(`on-${runtime}`).checked = true;
  control("server").value = server;
  control("key").value = key;
  showForm();
}

/** The status line speaks only of what is saved, so it is shown only while the form agrees with that. */
function showForm() {
  const onServer = control("on-server").checked;
  control("server-form").hidden = !onServer;
  const asSaved = control("server").value === saved?.server && control("key").value === saved.key;
  if (onServer && !(asSaved && saved?.runtime === "server")) replaceStatus(() => say("unsaved"));
  else if (saved) showStatus(saved);
}

/** @param {Event} event */
async function save(event) {
  event.preventDefault();
  try {
    const [server, key] = [parseServer(control("server").value), parseKey(control("key").value)];
    // Asked within the click. Chromium may go on without it, as a Liyanna server's CORS headers let extensions in.
    requestServer(server).then(showForm, () => {});
    saved = undefined;
    await storedSettings.update(() => ({ runtime: "server", server, key }));
    showServer(await storedSettings.read());
  } catch (error) {
    replaceStatus(() => `${say("notSaved")} ${explain(error)}`, "bad");
  }
}

control("server-form").onsubmit = save;
control("server-form").oninput = control("on-server").onchange = showForm;
control("on-device").onchange = async () => {
  await storedSettings.update(() => ({ runtime: "device" }));
  await withdrawConsent();
  showForm();
};
