import { readFileSync } from "node:fs";
import js from "@eslint/js";

const { files } = JSON.parse(readFileSync("tsconfig.json", "utf8"));

export default [{ ignores: [".venv*", "build"] }, { ...js.configs.recommended, files }];
