import js from "@eslint/js";
import { configs as lit } from "eslint-plugin-lit";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

export default defineConfig({
  files: ["**/*.ts"],
  extends: [js.configs.recommended, ts.configs.strictTypeChecked, lit["flat/recommended"]],
  languageOptions: { parserOptions: { projectService: true } },
  rules: {
    "@typescript-eslint/explicit-module-boundary-types": "error",
    "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    // Names of rooms and sensors must stay text.
    "no-restricted-imports": ["error", { patterns: ["lit/directives/unsafe-*"] }],
    "no-restricted-properties": ["error", { property: "innerHTML" }],
  },
});
