import js from "@eslint/js";
import globals from "globals";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe", "srcdoc"];
const saying = "CallExpression[callee.name=/^say(Around)?$/]";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...markupSinks.map((property) => ({
          property,
          message: "Build elements with h(), so that members' text stays text.",
        })),
      ],
      "no-restricted-syntax": [
        "error",
        ...[
          `${saying}[arguments.0.type!="Literal"]`,
          `${saying}[arguments.length>1][arguments.1.type!="ObjectExpression"]`,
          `${saying} > ObjectExpression > :matches(SpreadElement, Property[computed=true])`,
          "ImportSpecifier[imported.name=/^say(Around)?$/][local.name!=/^say(Around)?$/]",
        ].map((selector) => ({
          selector,
          message:
            "Spell out the message's ID and its arguments, so that the build can check them.",
        })),
      ],
    },
  },
  {
    files: ["src/web/assets/browser-check.js"],
    languageOptions: { ecmaVersion: 3, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  { files: ["scripts/*.js"], languageOptions: { globals: globals.node } },
  {
    // Each is run in a page, as the body of a function.
    files: ["tests/browser/browser/*.js"],
    languageOptions: {
      sourceType: "script",
      parserOptions: { ecmaFeatures: { globalReturn: true } },
      globals: { axe: "readonly", circolo: "readonly", probe: "readonly" },
    },
  },
];
