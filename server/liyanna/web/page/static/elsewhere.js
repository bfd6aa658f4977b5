// Fills in this server's address for the extension and the embed line.
import { byId, copyText } from "./dom.js";

// The browser knows the public address. Behind a proxy, the server may not.
const address = (location.origin + location.pathname).replace(/\/$/, "");

byId("server-address").textContent = address;
byId("embed-line").textContent = `<script src="${address}/embed.js"></script>`;
byId("copy-embed").addEventListener("click", () => copyText(byId("embed-line"), byId("embed-status")));
