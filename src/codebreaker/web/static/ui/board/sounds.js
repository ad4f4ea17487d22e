// What the board sounds and feels like, for a player who has turned that on in the menu.
import { byId } from "../dom.js";

/** @typedef {[hertz: number, start: number, length: number]} Note Its times are in milliseconds. */

/** The pace at which motion.css drops the pins. */
const PIN_MS = 110;
const [PEG, EXACT, MISPLACED, NOTHING] = [330, 880, 587, 165];
const ENDINGS = { won: [523, 659, 784, 1047], lost: [392, 330, 262], revealed: [262] };

export class Sounds {
  /** @type {AudioContext | null} */
  #context = null;

  peg() {
    this.#play([[PEG, 0, 50]], [8]);
  }

  /** A note for each pin, exact ones first. @param {number[]} clue */
  clue([exact, misplaced]) {
    const pitches = [...Array(exact).fill(EXACT), ...Array(misplaced).fill(MISPLACED)];
    this.#play(
      (pitches.length ? pitches : [NOTHING]).map((hertz, index) => [hertz, index * PIN_MS, 100]),
      pitches.flatMap((hertz) => (hertz === EXACT ? [30, PIN_MS - 30] : [12, PIN_MS - 12])),
    );
  }

  /** @param {keyof typeof ENDINGS} ending */
  ending(ending) {
    this.#play(
      ENDINGS[ending].map((hertz, index) => [hertz, 600 + index * 130, 400]),
      ending === "won" ? [40, 60, 40, 60, 160] : [200],
    );
  }

  /** @param {Note[]} notes @param {number[]} pulses */
  #play(notes, pulses) {
    if (byId("vibration", HTMLInputElement).checked) navigator.vibrate?.(pulses);
    if (!byId("sound", HTMLInputElement).checked) return;
    this.#context ??= new AudioContext();
    const context = this.#context;
    context.resume(); // A phone suspends it while the page is away.
    for (const [frequency, start, length] of notes) {
      const [from, to] = [start, start + length].map((time) => context.currentTime + time / 1000);
      const tone = new OscillatorNode(context, { type: "triangle", frequency });
      const volume = new GainNode(context);
      volume.gain.setValueAtTime(0.15, from).exponentialRampToValueAtTime(0.001, to);
      tone.connect(volume).connect(context.destination);
      tone.start(from);
      tone.stop(to);
    }
  }
}
