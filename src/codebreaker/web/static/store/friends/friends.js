// Friends' results, by player and by puzzle, as their links have told them.
/** @import {Puzzle} from "../../lib/puzzles.js" */
/** @import {Sender} from "../../lib/sender.js" */
/** @import {Catalog} from "../../lib/types.js" */
/** @import {StorageArea} from "../area.js" */
/** @import {Formats} from "../formats.js" */
/** @import {Edit, Friend, Played, Scores} from "./joins.js" */
/** @import {Player} from "./player.js" */
import { daysBefore, monthOf } from "../../lib/calendar.js";
import { hash } from "../../lib/hash.js";
import { dayOfDaily, puzzleKey } from "../../lib/puzzles.js";
import { Signal } from "../../lib/signal.js";
import { Slots } from "../slot.js";
import { joinFriend, joinPlayed, joinScores } from "./joins.js";

export const MAX_FRIENDS = 100;
const NOBODY = { name: "", named: 0, months: {} };

/** One friend, with the `ids` of any who were merged into them. Those who share a name have a `number`. @typedef {{id: string, ids: string[], name: string, number: number, months: Friend["months"], isRemoved: boolean}} Person */

/** Where a link names no sender, its result stands for one. @param {Played} played */
const unnamedId = ({ score, moves }) => `~${score}${moves ? `~${hash(`${moves}`)}` : ""}`;

/** @param {[day: string, score: number][]} scores */
function byMonth(scores) {
  /** @type {Friend["months"]} */
  const months = {};
  for (const [day, score] of scores.filter(([, score]) => score)) {
    months[monthOf(day)] ??= [];
    months[monthOf(day)][Number(day.slice(8)) - 1] = score;
  }
  return months;
}

export class Friends {
  changed = new Signal();
  /** @type {Slots<Friend>} */
  #friends;
  /** @type {Slots<Scores>} */
  #scores;
  /** @type {Person[] | null} */
  #people = null;
  #player;
  #catalog;

  /** @param {StorageArea} area @param {Formats} formats @param {Player} player @param {Catalog} catalog */
  constructor(area, formats, player, catalog) {
    this.#friends = new Slots(area, "friend:", formats.friend, "friend");
    this.#scores = new Slots(area, "scores:", formats.scores, "friend");
    this.#player = player;
    this.#catalog = catalog;
    this.changed.listen(() => {
      this.#people = null;
    });
    area.watch("", (name) => /^(friend:|scores:|me:|$)/.test(name ?? "") && this.changed.emit());
  }

  /** Removed ones too, in the order of their ids. */
  #everyone() {
    if (this.#people) return this.#people;
    const [records, mine] = [new Map(this.#friends.all()), this.#player.ids];
    /** @type {Map<string, string[]>} */
    const groups = new Map();
    for (const id of [...records.keys()].sort()) {
      const chain = [id];
      let next = records.get(id)?.edit?.into;
      for (; next && !chain.includes(next); next = records.get(next)?.edit?.into) chain.push(next);
      // Two devices may each have merged one into the other.
      const last = next ? chain.slice(chain.indexOf(next)).sort()[0] : chain[chain.length - 1];
      if (!chain.some((each) => mine.includes(each)))
        groups.set(last, [...(groups.get(last) ?? []), id]);
    }
    /** @type {string[]} */
    const names = [];
    this.#people = [...groups].map(([id, ids]) => {
      const { name, months } = ids.map((each) => records.get(each) ?? NOBODY).reduce(joinFriend);
      const { called, isRemoved = false } = records.get(id)?.edit ?? {};
      if (!isRemoved) names.push(called || name);
      const number = names.filter((other) => other === (called || name)).length;
      return { id, ids, name: called || name, number, months, isRemoved };
    });
    return this.#people;
  }

  get people() {
    return this.#everyone().filter(({ isRemoved }) => !isRemoved);
  }

  /** A removed one too. @param {string} id */
  find(id) {
    return this.#everyone().find(({ ids }) => ids.includes(id));
  }

  /**
   * Adds what a link says, unless it is the player's `own`, or is from one friend too many.
   * @param {Puzzle} puzzle
   * @param {Played} played
   * @param {Sender | null} sender
   * @returns {"taken" | "own" | "full" | "removed" | "unsaved"}
   */
  take(puzzle, played, sender) {
    const [day, id] = [dayOfDaily(this.#catalog, puzzle), sender?.id ?? unnamedId(played)];
    const [slot, person] = [this.#friends.at(id), this.find(id)];
    if (this.#player.ids.includes(id) || (slot.read() && !person)) return "own";
    if (sender && !person && this.people.length >= MAX_FRIENDS) return "full";
    let isStored = true;
    if (sender) {
      const { name, named, history: { until = "", scores = [] } = {} } = sender;
      const past = byMonth(
        scores.map((score, index) => [daysBefore(until, scores.length - 1 - index), score]),
      );
      const told = [past, byMonth(day ? [[day, played.score]] : [])];
      const all = told.map((months) => ({ name, named, months }));
      isStored = slot.write(all.reduce(joinFriend, slot.read() ?? NOBODY));
    }
    // A day's score is in the friend's own record, which takes far less room.
    const results = (day && sender && !played.moves) || !played.score ? {} : { [id]: played };
    const isAsked = played.score > 0 && !person?.isRemoved && !this.#player.resultAt(puzzle);
    if (isAsked || id in results)
      isStored = this.#add(puzzleKey(puzzle), { results, isAsked }) && isStored;
    this.changed.emit();
    return !isStored ? "unsaved" : person?.isRemoved ? "removed" : "taken";
  }

  /** Whether they are stored. Version 2 kept a friend's moves alone. @param {string} key @param {string[]} moves */
  takeOldMoves(key, moves) {
    const played = { score: 0, moves };
    return this.#add(key, { results: { [unnamedId(played)]: played }, isAsked: false });
  }

  /** @param {string} key @param {Scores} scores */
  #add(key, scores) {
    const slot = this.#scores.at(key);
    return slot.write(joinScores(slot.read() ?? scores, scores));
  }

  /** Whether a friend has challenged the player, and has had no reply. @param {Puzzle} puzzle */
  isWaiting(puzzle) {
    return Boolean(this.#scores.at(puzzleKey(puzzle)).read()?.isAsked);
  }

  /** @param {Puzzle} puzzle */
  noteReply(puzzle) {
    const slot = this.#scores.at(puzzleKey(puzzle));
    const scores = slot.read();
    if (scores?.isAsked) slot.write({ ...scores, isAsked: false });
  }

  /** Each friend's result there. Those whose links named no one have no `person`. @param {Puzzle} puzzle @returns {(Played & {person?: Person})[]} */
  at(puzzle) {
    const day = dayOfDaily(this.#catalog, puzzle);
    const results = this.#scores.at(puzzleKey(puzzle)).read()?.results ?? {};
    const known = this.people.map((person) => {
      const score = (day && person.months[monthOf(day)]?.[Number(day.slice(8)) - 1]) || 0;
      const played = person.ids.flatMap((id) => results[id] ?? []).reduce(joinPlayed, { score });
      return { ...played, person };
    });
    const unnamed = Object.keys(results).flatMap((id) => (id.startsWith("~") ? results[id] : []));
    return [...known.filter(({ score }) => score), ...unnamed];
  }

  /** The keys of the puzzles that links have told of. */
  get puzzleKeys() {
    return this.#scores.keys();
  }

  /** Renames, merges or removes a friend. The result undoes that. @param {string} id @param {Omit<Edit, "at">} change */
  edit(id, change) {
    const slot = this.#friends.at(id);
    const before = slot.read()?.edit;
    /** @param {Omit<Edit, "at">} [edit] */
    const write = (edit) => {
      const stored = slot.read() ?? /** @type {Friend} */ (NOBODY);
      slot.write({
        ...stored,
        edit: { ...edit, at: Math.max(Date.now(), (stored.edit?.at ?? 0) + 1) },
      });
      this.changed.emit();
    };
    write({ ...before, ...change });
    return () => write(before);
  }
}
