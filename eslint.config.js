import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

export default defineConfig([
  globalIgnores([".venv/", ".tools/", "build/", "dist/", "checkpoints/"]),
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    // Classic scripts that share one scope: each names what it takes in `global` and what it gives in `exported`.
    files: ["extension/**"],
    languageOptions: { sourceType: "script", globals: globals.webextensions },
  },
  { files: ["extension/{background,engine,pages,service}/**"], languageOptions: { sourceType: "module" } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
]);
