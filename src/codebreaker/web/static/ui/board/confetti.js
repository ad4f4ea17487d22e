// A burst of peg colors, for a win.
import { make } from "../dom.js";

const PIECES = 48;
const COLORS = "ABCDEFH";

/** @param {number} least @param {number} most */
const between = (least, most) => least + Math.random() * (most - least);

/** @param {Element} source Where it bursts from. */
export function throwConfetti(source) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const { left, top, width, height } = source.getBoundingClientRect();
  const sky = make("div", { class: "confetti", "aria-hidden": "true" });
  document.body.append(sky);
  const flights = Array.from({ length: PIECES }, (_, index) => {
    const piece = sky.appendChild(make("i", { "data-peg": COLORS[index % COLORS.length] }));
    const [x, y] = [left + between(0, width), top + height / 2];
    const drift = between(-130, 190);
    const path = [
      { translate: `${x}px ${y}px`, opacity: 1, easing: "ease-out" },
      { translate: `${x + drift / 2}px ${y - between(10, 90)}px`, offset: 0.25, easing: "ease-in" },
      { opacity: 1, offset: 0.8 },
      { translate: `${x + drift}px ${y + between(200, 380)}px`, rotate: `${drift * 5}deg` },
    ];
    return piece.animate(path, { delay: between(650, 850), duration: between(1100, 1700) })
      .finished;
  });
  Promise.allSettled(flights).then(() => sky.remove());
}
