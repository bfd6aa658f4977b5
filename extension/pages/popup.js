import { isOn, patternsOf, siteOf } from "../background/permissions.js";
import { showSettings, storedSettings } from "./controls.js";
import { showOffer, showStatus } from "./status.js";
import { control, say } from "./view.js";

const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
const site = siteOf(tab?.url);
const toggle = control("site");

control("settings").onclick = () => chrome.runtime.openOptionsPage().then(() => window.close());

await showSettings((settings) => {
  control("site-label").textContent = site ? say("onSite", { site }) : say("noSite");
  showOffer(settings);
});
const settings = await storedSettings.read();
showStatus(settings);

if (site) {
  const origins = patternsOf(site);
  toggle.checked = await isOn(site, settings);
  toggle.disabled = false;
  toggle.onchange = async () => {
    const on = toggle.checked;
    // The browser's prompt closes this popup, and with it all that was still to run. So the background is told first,
    // and acts once it has the permission too. The prompt must be asked for within the click.
    chrome.runtime.sendMessage({ type: "setSite", site, on });
    if (on) toggle.checked = await chrome.permissions.request({ origins });
  };
}
