// Each module wires up one part of the page.
import "./app/write.js";
import "./convert/live.js";
import "./app/dictionary.js";
import "./app/install.js";
import "./elsewhere.js";
import { hasServer } from "./site.js";

if (hasServer) await Promise.all([import("./files/job.js"), import("./score/form.js")]);
document.documentElement.dataset.ready = "";
