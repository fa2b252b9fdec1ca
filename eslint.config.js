import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { files: ["assets/**", "platform/web/{modules,offline,prerender}.js"], languageOptions: { globals: globals.browser } },
  { files: ["platform/web/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tests/**", "bench/**", "*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
