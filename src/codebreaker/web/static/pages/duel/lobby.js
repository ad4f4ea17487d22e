// Choosing who plays what. The form starts as the latest match was played.
/** @import {Terms} from "../../lib/types.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Address, Game} from "./address.js" */
import { Refusal } from "../../engine/engine.js";
import { titleOf, tr } from "../../lib/words.js";
import { nameRound, recordOf, scoreLine } from "../../store/match.js";
import { showBoardStatus, whileBusy } from "../../ui/busy.js";
import { byId, showText } from "../../ui/dom.js";
import { RulesForm } from "../../ui/rules-form.js";

export class Lobby {
  #form = byId("terms", HTMLFormElement);
  #shell;
  #address;
  #rules;

  /** @param {Shell} shell @param {Address} address */
  constructor(shell, address) {
    this.#shell = shell;
    this.#address = address;
    this.#rules = new RulesForm(this.#form, shell.catalog);
    const { match } = shell.store.match.read() ?? {};
    this.#rules.show(match ?? { variant: "color", rules: shell.catalog.daily.rules });
    if (match) this.#showPlayers(match);
    this.#form.addEventListener("input", () => this.#draw());
    this.#rules.changed.listen(() => this.#draw());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      const { variant, rules } = this.#rules.kind;
      if (this.#way === "dodger") location.assign(shell.hrefOf("dodger"));
      else if (this.#way === "link") address.go(`set&game=${variant}&rules=${rules}`);
      else whileBusy(byId("begin"), () => this.#start());
    });
    shell.store.local.watch("match", () => this.#drawUnfinished());
  }

  /** @param {Game} [linkGame] The game in which a code was being set for a link. */
  open(linkGame) {
    if (linkGame) {
      this.#form.way.value = "link";
      this.#rules.show(linkGame);
      byId("game-choice", HTMLDetailsElement).open = true;
    }
    document.title = titleOf(tr("Two players"));
    showText("name", tr("Two players"));
    showBoardStatus("choosing");
    byId("controls").hidden = true;
    this.#draw();
    this.#drawUnfinished();
    byId("name").focus();
  }

  /** The dodger is among the coach's strengths, but it has a page of its own and plays no match. */
  get #way() {
    const { way, strength } = this.#form;
    return way.value === "coach" && strength.value === "dodger" ? "dodger" : way.value;
  }

  /** @returns {Terms} */
  get #terms() {
    const { way, one, other, strength, rounds } = this.#form;
    const coach = way.value === "coach" ? strength.value : null;
    return {
      ...this.#rules.kind,
      names: [one.value, other.value],
      coach,
      length: Number(rounds.value),
    };
  }

  /** @param {Terms} terms */
  #showPlayers({ names, coach, length }) {
    const { way, one, other, strength, rounds } = this.#form;
    way.value = coach ? "coach" : "device";
    [one.value, other.value, rounds.value] = [names[0], coach ? "" : names[1], length];
    if (coach) strength.value = coach;
  }

  #draw() {
    const [way, { variant, rules }] = [this.#way, this.#rules.kind];
    for (const part of this.#form.querySelectorAll("[data-way]")) {
      if (part instanceof HTMLElement) part.hidden = !part.dataset.way?.includes(way);
    }
    showText("settings", this.#shell.catalog.settings[variant][rules]);
    const begin = way === "link" ? tr("Set a code") : tr("Start the match");
    showText("begin", way === "dodger" ? tr("Take it on") : begin);
    byId("refusal").textContent = "";
  }

  get #unfinished() {
    const record = this.#shell.store.match.read();
    return record && !record.isOver ? record : null;
  }

  #drawUnfinished() {
    const record = this.#unfinished;
    byId("unfinished").hidden = !record;
    if (!record) return;
    showText("unfinished-score", scoreLine(record));
    showText("unfinished-round", nameRound(record.match));
  }

  async #start() {
    const { engine, store, ask } = this.#shell;
    const wanted = () => document.body.dataset.view === "lobby";
    const waiting = (/** @type {string} */ why) => byId("refusal").replaceChildren(why);
    try {
      const view = await engine.callWhile(wanted, "duel/start", this.#terms, { waiting });
      if (!view) return;
      const old = this.#unfinished;
      // Translators: {score} is such as "Ana 5, Ben 3".
      const loss = old && tr("The match in play will be lost: {score}.", { score: scoreLine(old) });
      if (loss && !(await ask(tr("Start a new match?"), loss, tr("Start a new one")))) return;
      store.match.write(recordOf(view));
      store.protect();
      this.#address.go("");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      byId("refusal").textContent = error.message;
    }
  }
}
