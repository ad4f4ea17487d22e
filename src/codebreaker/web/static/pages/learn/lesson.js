// One lesson: fetching its exercises, stepping through them, and its ending.
/** @import {OpenedLesson} from "../../lib/types.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Course, Entry} from "./course.js" */
import { randomSeed } from "../../lib/puzzles.js";
import { tr } from "../../lib/words.js";
import { Sounds } from "../../ui/board/sounds.js";
import { byId, onPress, showText } from "../../ui/dom.js";
import { Exercise } from "./exercise.js";

export class Lesson {
  /** @type {OpenedLesson} The first lesson comes with the page, so that it needs no Python. */
  #ready = JSON.parse(byId("ready-lesson").textContent);
  /** @type {{entry: Entry, opened?: OpenedLesson} | null} */
  #current = null;
  #shell;
  #course;
  #exercise;

  /** @param {Shell} shell @param {Course} course */
  constructor(shell, course) {
    this.#shell = shell;
    this.#course = course;
    this.#exercise = new Exercise(shell);
    this.#exercise.solved.listen(() => this.#advance());
    onPress("next", () => this.#show());
  }

  /** At the exercise that this entry of the history has reached. @param {Entry} entry */
  async open(entry) {
    const [{ catalog, engine, status, complain }, ready] = [this.#shell, this.#ready];
    const isFirstTime = entry.key === ready.lesson && !this.#course.isDone(entry);
    const { seed = isFirstTime ? ready.seed : randomSeed(catalog), step = 0 } = history.state ?? {};
    history.replaceState({ seed, step }, "", entry.link.href);
    const current = { entry };
    this.close();
    this.#current = current;
    showText("lesson-title", entry.title);
    showText("step", null);
    byId("table").dataset.stage = "loading";
    status.say(tr("Loading the lesson…"));
    const [wanted, request] = [() => current === this.#current, { lesson: entry.key, seed }];
    const opened =
      entry.key === ready.lesson && seed === ready.seed
        ? ready
        : await engine.callWhile(wanted, "lesson/open", request).catch(complain);
    if (!opened) return;
    this.#current = { entry, opened };
    this.#show();
  }

  close() {
    this.#current = null;
    this.#exercise.close();
  }

  /** The step is stored at once, so that nothing is lost by leaving before Next. */
  #advance() {
    const [{ entry, opened } = {}, step] = [this.#current ?? undefined, history.state.step + 1];
    history.replaceState({ ...history.state, step }, "");
    if (!entry || step !== opened?.exercises.length) return;
    this.#course.tick(entry);
    new Sounds().ending("won");
  }

  #show() {
    const [{ entry, opened } = {}, { step }] = [this.#current ?? undefined, history.state];
    if (!entry || !opened) return;
    const { lesson, seed, exercises } = opened;
    scrollTo(0, 0);
    if (step >= exercises.length) return this.#showEnding(entry, opened);
    showText("step", tr("{done} of {all}", { done: step + 1, all: exercises.length }));
    this.#exercise.open(exercises[step], { lesson, seed, step });
  }

  /** @param {Entry} entry @param {OpenedLesson} opened */
  #showEnding(entry, { summary }) {
    const [next, onward] = [this.#course.next(entry), byId("next-lesson", HTMLAnchorElement)];
    this.#exercise.close();
    byId("table").dataset.stage = "ended";
    showText("step", null);
    showText("summary", summary);
    onward.href = next?.link.href ?? this.#shell.hrefOf("learn");
    onward.textContent = next
      ? tr("Next: {lesson}", { lesson: next.title })
      : tr("You have done every lesson!");
    byId("practice", HTMLAnchorElement).href = entry.practice;
    byId("practice").hidden = !entry.practice;
    byId("headline").focus();
  }
}
