/* global importScripts */

// Chromium's entry point. Firefox loads the same files from `background.scripts` in the manifest.
importScripts(
  "/common/strings.js",
  "/common/records.js",
  "/common/settings.js",
  "/common/dictionary.js",
  "/common/api.js",
  "/common/service.js",
  "/background/storage.js",
  "/background/sites.js",
  "/background/main.js",
);
