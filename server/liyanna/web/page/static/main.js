// Each module wires up one section of the page.
import "./live.js";
import "./files.js";
import "./score.js";
import "./elsewhere.js";
