// Finding and making elements. Text only ever goes in as text.

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [_kind] Names the element's type for the type checker.
 */
export const byId = (id, _kind) => /** @type {T} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} label @param {() => void} press @param {Record<string, string>} attributes */
export function button(label, press, attributes = {}) {
  const element = make("button", { type: "button", class: "compact", ...attributes }, label);
  element.addEventListener("click", press);
  return element;
}

/** Listens to a button, if this page has it. @param {string} id @param {() => void} press */
export const onPress = (id, press) => document.getElementById(id)?.addEventListener("click", press);

/** Shows an element with this text, or hides it. @param {string} id @param {string | null} text */
export function showText(id, text) {
  byId(id).textContent = text;
  byId(id).hidden = !text;
}

/** Whether what had the focus has been hidden or removed. */
export const isFocusLost = () =>
  document.activeElement === document.body || !document.activeElement?.getClientRects().length;

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Replaces children only if they differ, so that a redraw on the clock disturbs no reader or finger.
 * @param {HTMLElement} holder
 * @param {(Node | string)[]} children
 * @param {string} heir A selector for what takes the focus, if one of the old children had it.
 */
export function redraw(holder, children, heir = "a") {
  const fresh = make("div", {}, ...children);
  if (fresh.innerHTML === holder.innerHTML) return;
  const hadFocus = holder.contains(document.activeElement);
  holder.replaceChildren(...fresh.childNodes);
  if (hadFocus) /** @type {HTMLElement | null} */ (holder.querySelector(heir))?.focus();
}
