import { readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

const { include } = JSON.parse(readFileSync("tsconfig.json", "utf8"));

export default [
  { ignores: [".venv*", "build"] },
  { ...js.configs.recommended, files: include, languageOptions: { globals: globals.browser } },
];
