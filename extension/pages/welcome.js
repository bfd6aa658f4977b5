import { CONTENT_FILES } from "../background/tabs.js";
import { showSettings } from "./controls.js";
import { showStatus } from "./status.js";

// The box to try runs the same scripts as a web page does, in the manifest's order.
for (const file of CONTENT_FILES) {
  document.head.append(Object.assign(document.createElement("script"), { async: false, src: `/${file}` }));
}

showSettings(showStatus);
