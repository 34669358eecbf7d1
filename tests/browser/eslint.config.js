import js from "@eslint/js";

const globals = ["CSSStyleSheet", "document", "getComputedStyle", "process", "window"].map((name) => [name, "readonly"]);

export default [js.configs.recommended, { languageOptions: { globals: Object.fromEntries(globals) } }];
