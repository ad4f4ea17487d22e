// Features that may be used although a supported browser lacks them, and why that does no harm.

export const HARMLESS = {
  "api.DecompressionStream": "Only an export uses it, and Pyodide itself needs Safari 16.4.",
  "api.Navigator.share": "Its button is shown only where it exists.",
  "api.Navigator.vibrate": "Its checkbox is shown only where it exists.",
  "css.properties.cursor": "An iPhone has no pointer.",
  "css.properties.forced-color-adjust": "Safari has no forced colors.",
  "css.properties.print-color-adjust": "It stands beside its prefixed form.",
  "css.properties.resize": "Without it, a text box keeps its size.",
  "css.properties.scrollbar-width": "Without it, a scroll bar has its usual width.",
  "css.properties.text-size-adjust": "Only phones enlarge text, and they have it.",
  "html.elements.link.rel.icon": "iOS takes the apple-touch-icon instead.",
  "html.elements.link.rel.manifest": "Without it, an export is not offered as an app.",
  "html.elements.meta.name.theme-color": "It only tints the browser's own bars.",
  "html.elements.meta.name.viewport": "Only phones need it, and they have it.",
  "html.elements.script.fetchpriority": "It only orders downloads.",
  "html.global_attributes.autocapitalize": "Only on-screen keyboards capitalize.",
};

/** An entry covers the feature's values and options too. @param {string} feature */
export const isHarmless = (feature) =>
  Object.keys(HARMLESS).some((entry) => `${feature}.`.startsWith(`${entry}.`));
