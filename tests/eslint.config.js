import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "**/node_modules/"] },
  js.configs.recommended,
  { files: ["src/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["src/solve/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
