import { showSettings } from "./controls.js";
import { showEntries } from "./entries.js";
import { showServer } from "./server-form.js";
import { showOffer } from "./status.js";
import { control } from "./view.js";

control("keys").hidden = !chrome.commands;

showSettings((settings) => {
  showServer(settings);
  showOffer(settings);
  showEntries();
});
