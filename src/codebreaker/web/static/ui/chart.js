// A bar chart that is also a readable list.
import { make } from "./dom.js";

/**
 * @param {string} name
 * @param {{label: string, fraction: number, figure: string, spoken: string}[]} bars `fraction` is 0 to 1.
 */
export function chart(name, bars) {
  const items = bars.map(({ label, fraction, figure, spoken }) => {
    const hidden = { "aria-hidden": "true" };
    const bar = make("i");
    bar.style.setProperty("--fraction", `${fraction}`);
    const reading = make("span", { class: "spoken" }, spoken);
    return make("li", {}, make("span", hidden, label), bar, make("b", hidden, figure), reading);
  });
  return make("ol", { class: "chart", "aria-label": name }, ...items);
}
