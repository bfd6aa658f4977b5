// The buttons that put the app on a device, and take its offline copy off again.
import { byId } from "../dom.js";
import { getCopy, removeCopy } from "./offline.js";

const install = byId("install");

for (const button of document.querySelectorAll("[data-get-copy]")) button.addEventListener("click", getCopy);
byId("remove-copy").addEventListener("click", removeCopy);

addEventListener("beforeinstallprompt", (/** @type {any} */ event) => {
  install.hidden = false;
  install.onclick = () => {
    install.hidden = true;
    event.prompt();
  };
});

// Chrome lets an installed app keep its storage without asking.
if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
