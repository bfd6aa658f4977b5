// What the extension's background, the embed script and the web app build on. Nothing in this folder calls `chrome.*`.

export { DeviceEngine } from "./device-engine.js";
export { Dictionary } from "./dictionary.js";
export { languageOf, translator } from "./language.js";
export { pageStorage } from "./page-storage.js";
export { Problem } from "./problem.js";
export { ServerEngine } from "./server-engine.js";
export { Service } from "./service.js";
