/* global DEFAULT_SITES, control, isOn, patternsOf, say, showSettings, siteOf, storedSettings, testConnection */

async function startPopup() {
  const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
  const site = siteOf(tab?.url);
  const toggle = control("site");
  const settings = await showSettings(() => {
    control("site-label").textContent = site ? say("onSite", { site }) : say("noSite");
  });
  control("settings").onclick = () => chrome.runtime.openOptionsPage().then(() => window.close());
  testConnection();
  if (!site) return;

  toggle.checked = await isOn(site, settings);
  toggle.disabled = false;
  toggle.onchange = async () => {
    const wanted = toggle.checked;
    // The permission must be asked for within the click, and its prompt may close this popup. So the choice is saved
    // without waiting, and the background acts once it has both.
    const saved = storedSettings.update(({ sites }) => ({ sites: { ...sites, [site]: wanted } }));
    if (wanted) toggle.checked = await chrome.permissions.request({ origins: patternsOf(site) });
    await saved;
    // The browser refuses to take back a permission that the manifest requires, such as that for the local server.
    if (!wanted && !DEFAULT_SITES.includes(site))
      chrome.permissions.remove({ origins: patternsOf(site) }).catch(() => {});
  };
}

startPopup();
