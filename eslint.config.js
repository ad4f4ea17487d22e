// Checks that the page's scripts ask no more of a browser than package.json's `browserslist` has,
// that importing a module does nothing, and that each folder touches only what it may.
import compat from "eslint-plugin-compat";

const STATIC = "src/codebreaker/web/static";
const TOO_NEW = [
  { selector: "StaticBlock", message: "Safari 16 has no static blocks." },
  { selector: "AwaitExpression:not(:function *)", message: "Safari 16 mishandles this await." },
];
const WORK_ON_IMPORT = [
  "Program > :not(:declaration, [expression.callee.name=main])",
  "ImportDeclaration[specifiers.length=0]",
  ":matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind!=const]",
  ":matches(CallExpression[callee.name!=main], NewExpression):not(:function *, ClassBody *)",
].map((selector) => ({ selector, message: "Importing a module must do nothing." }));
const STORAGE = ["localStorage", "sessionStorage"];
const BROWSER = ["document", "window", "location", "history", "navigator", "addEventListener"];
const CALL_OF_MAIN = {
  selector: "Program > [expression.callee.name=main]",
  message: "Only a main.js calls main().",
};

export default [
  {
    ...compat.configs["flat/recommended"],
    files: ["src/**/*.js"],
    // Only an export uses it, and Pyodide itself needs Safari 16.4.
    settings: { polyfills: ["DecompressionStream"] },
  },
  {
    files: [`${STATIC}/*/**/*.js`],
    rules: { "no-restricted-syntax": ["error", ...TOO_NEW, ...WORK_ON_IMPORT, CALL_OF_MAIN] },
  },
  {
    files: [`${STATIC}/**/main.js`],
    rules: { "no-restricted-syntax": ["error", ...TOO_NEW, ...WORK_ON_IMPORT] },
  },
  {
    files: [`${STATIC}/*/**/*.js`],
    rules: { "no-restricted-globals": ["error", ...STORAGE, ...BROWSER] },
  },
  {
    files: [`${STATIC}/{ui,pages}/**/*.js`],
    rules: { "no-restricted-globals": ["error", ...STORAGE] },
  },
  { files: [`${STATIC}/too-old.js`], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
