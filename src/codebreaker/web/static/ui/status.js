// Telling the player things: one status line for the moment, and notices that stay.
import { button, byId, make } from "./dom.js";

const line = byId("status");
let fading = 0;

/**
 * A toast floats over the page, for what happens away from the board.
 * @param {string} text
 * @param {"" | "bad" | "wait" | "coach" | "check" | "toast"} tone
 */
export function say(text, tone = "") {
  clearTimeout(fading);
  line.className = tone;
  // A toast keeps to the half of the screen that does not have focus.
  const focus = tone === "toast" ? document.activeElement?.getBoundingClientRect() : undefined;
  line.toggleAttribute("data-high", (focus?.top ?? 0) > innerHeight / 2);
  line.replaceChildren(...(text ? [text] : []));
  if (tone === "toast") fading = setTimeout(() => say(""), 4000 + 60 * text.length);
}

const isComplaining = () => line.className === "bad";

/** Says news that came by itself, unless a complaint is waiting. @type {typeof say} */
export function report(text, tone) {
  if (!isComplaining()) say(text, tone);
}

/** Adds words for a screen reader, where the page shows the same as pegs. @param {string} text */
export function add(text) {
  if (!isComplaining()) line.append(make("span", { class: "spoken" }, text));
}

/** Withdraws a complaint, a wait or a toast once the player has moved on. */
export function forgive() {
  if (["bad", "wait", "toast"].includes(line.className)) say("");
}

/** @type {Map<string, HTMLElement>} */
const notices = new Map();

/**
 * Shows a notice, once per topic.
 * @param {string} topic
 * @param {string} text
 * @param {{label: string, act: () => void}} [action]
 */
export function notify(topic, text, action) {
  if (notices.has(topic)) return;
  const element = make("p", { class: "notice" }, make("span", {}, text));
  const close = () => {
    element.remove();
    const next = document.querySelector(".controls:not([hidden]) :checked, #headline, #export");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  };
  if (action) {
    const act = () => {
      close();
      action.act();
    };
    element.append(button(action.label, act));
  }
  element.append(button("✕", close, { "aria-label": "Dismiss" }));
  notices.set(topic, element);
  byId("notices").append(element);
}

/** Removes a notice that no longer holds. @param {string} topic */
export function withdraw(topic) {
  notices.get(topic)?.remove();
  notices.delete(topic);
}
