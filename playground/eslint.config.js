import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 250],
      "no-var": "error",
      "prefer-const": "error",
      // Users' text must stay text, so nothing on the page is built from markup.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { files: ["src/main/web/script/**"], languageOptions: { globals: globals.browser } },
  { files: ["src/test/web/**"], languageOptions: { globals: globals.node } },
  {
    files: ["src/main/web/worker.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.worker, TeaVM: "readonly" } },
  },
];
