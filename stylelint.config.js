// Fails a sheet that asks more of a browser than package.json's `browserslist` has.

const HARMLESS = [
  "css-resize", // Without it, a text box keeps its size.
  "css-scrollbar", // Without it, a scroll bar has its usual width.
  "css-touch-action", // Only Safari on a Mac lacks it, and that has no touch screen.
  "text-size-adjust", // Only phones enlarge text, and they have it.
];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      { ignore: HARMLESS, ignorePartialSupport: true },
    ],
    // These are too new as well, but the plugin does not know them.
    "at-rule-disallowed-list": ["property", "starting-style"],
    "function-disallowed-list": ["color-mix", "light-dark"],
    "unit-disallowed-list": ["lh", "rlh"],
  },
};
