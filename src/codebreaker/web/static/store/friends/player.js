// The one player of this browser: their id and name, and their own scores.
/** @import {Puzzle} from "../../lib/puzzles.js" */
/** @import {Sender} from "../../lib/sender.js" */
/** @import {Catalog} from "../../lib/types.js" */
/** @import {StorageArea} from "../area.js" */
/** @import {Formats, Result} from "../formats.js" */
/** @import {Results} from "../results/results.js" */
import { areNear, daysBefore } from "../../lib/calendar.js";
import { dailyOf, dayOfDaily } from "../../lib/puzzles.js";
import { HINTED, LATE, UNSOLVED } from "../../lib/scores.js";
import { HISTORY_DAYS } from "../../lib/sender.js";
import { toSigns } from "../../lib/signs.js";
import { Slots } from "../slot.js";

export class Player {
  /** @type {Slots<{name: string, seen?: number}>} A backup brings the ids of the player's other devices. */
  #ids;
  /** @type {{id: string, name: string, seen: number}[] | null} Finding them scans every stored key, and each guess asks. */
  #known = null;
  #results;
  #catalog;

  /** @param {StorageArea} area @param {Formats} formats @param {Results} results @param {Catalog} catalog */
  constructor(area, formats, results, catalog) {
    this.#ids = new Slots(area, "me:", formats.me, "setting");
    this.#results = results;
    this.#catalog = catalog;
    area.watch("me:", () => {
      this.#known = null;
    });
  }

  /** The one in use comes first: the latest that has a name. */
  #all() {
    this.#known ??= this.#ids
      .all()
      .map(([id, { name, seen = 0 }]) => ({ id, name, seen }))
      .sort((a, b) => +!a.name - +!b.name || b.seen - a.seen || (a.id < b.id ? -1 : 1));
    return this.#known;
  }

  /** @param {string} id @param {string} name */
  #write(id, name) {
    this.#ids.at(id).write({ name });
    this.#known = null;
  }

  get ids() {
    return this.#all().map(({ id }) => id);
  }

  get name() {
    return this.#all()[0]?.name ?? "";
  }

  /** It is made when it is first needed. */
  get id() {
    if (!this.ids.length) {
      const [random] = crypto.getRandomValues(new Uint32Array(1));
      this.#write(toSigns(random >>> 2, 6), "");
    }
    return this.ids[0];
  }

  /** @param {string} name */
  rename(name) {
    for (const other of this.ids.slice(1)) this.#write(other, "");
    this.#write(this.id, name);
  }

  /** The one that friends are told: the first attempt, with or without hints. @param {Puzzle} puzzle */
  resultAt(puzzle) {
    const { tally } = this.#results;
    return tally.sums.days.get(dayOfDaily(this.#catalog, puzzle) ?? "") ?? tally.earliest(puzzle);
  }

  /** @param {Result | null} result */
  scoreOf(result) {
    if (!result) return 0;
    const { status, practice, guesses, date, ended_on } = result;
    const day = dayOfDaily(this.#catalog, result);
    const win = practice.includes("hinted") ? HINTED : guesses.length;
    return (
      (status === "won" ? win : UNSOLVED) + (day && !areNear(ended_on ?? date, day) ? LATE : 0)
    );
  }

  /** @param {string} day */
  scoreOn(day) {
    return this.scoreOf(this.resultAt(dailyOf(this.#catalog, day)));
  }

  /** What a link says of its sender. @param {Puzzle} puzzle @param {number} score @param {string} today @returns {Sender} */
  asSender(puzzle, score, today) {
    const [id, [{ name, seen }]] = [this.id, this.#all()];
    const sender = { id, score, name, named: Math.floor(seen / 1000) };
    if (!dayOfDaily(this.#catalog, puzzle)) return sender;
    const until = daysBefore(today, -1);
    const days = Array.from({ length: HISTORY_DAYS }, (_, back) => daysBefore(until, back));
    return {
      ...sender,
      history: { until, scores: days.reverse().map((day) => this.scoreOn(day)) },
    };
  }
}
