// Fills in this site's address for the extension and the embed line.
import { copyText } from "./clipboard.js";
import { byId, report } from "./dom.js";
import { hasServer, ROOT } from "./site.js";

const line = byId("embed-line");

if (hasServer) byId("server-address").textContent = ROOT.slice(0, -1);
line.textContent = `<script src="${ROOT}embed.js"></script>`;
byId("copy-embed").addEventListener("click", async () => report(byId("embed-status"), await copyText(line)));
