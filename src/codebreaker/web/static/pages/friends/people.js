// The list of friends. One can be renamed, merged with another or removed, and each can be undone.
/** @import {Person} from "../../store/friends/friends.js" */
/** @import {Edit} from "../../store/friends/joins.js" */
/** @import {Shell} from "../shell.js" */
import { shortDay } from "../../lib/dates.js";
import { cleanName } from "../../lib/sender.js";
import { language, tr } from "../../lib/words.js";
import { button, byId, make, onPress, showText } from "../../ui/dom.js";
import { Notices } from "../../ui/notices.js";
import { nameOfFriend } from "../../ui/standings.js";

/** It tells apart two who have one name. @param {Person} person */
function lastPlayed({ months }) {
  const month = Object.keys(months).sort().at(-1);
  const day = month && `${month}-${`${months[month].length}`.padStart(2, "0")}`;
  return day ? tr("last daily: {day}", { day: shortDay(day) }) : tr("no daily yet");
}

/** The result draws it. @param {Shell} shell */
export function setUpPeople({ store: { friends, player } }) {
  const dialog = byId("friend", HTMLDialogElement);
  const [name, into] = [
    byId("friend-name", HTMLInputElement),
    byId("friend-into", HTMLSelectElement),
  ];
  const undoing = new Notices(byId("undo"));
  const sorted = () =>
    friends.people.sort((a, b) => nameOfFriend(a).localeCompare(nameOfFriend(b), language.locale));
  /** @type {Person} */
  let chosen;

  /** @param {Person} person */
  function open(person) {
    const others = sorted().filter(({ id }) => id !== person.id);
    chosen = person;
    name.value = person.name;
    showText("friend-title", nameOfFriend(person));
    into.replaceChildren(
      new Option(tr("Nobody else"), ""),
      new Option(tr("Me"), "me"),
      ...others.map(
        (other) => new Option(`${nameOfFriend(other)} (${lastPlayed(other)})`, other.id),
      ),
    );
    dialog.showModal();
  }

  /** @param {Omit<Edit, "at">} change @param {string} news */
  function edit(change, news) {
    const undo = friends.edit(chosen.id, change);
    dialog.close();
    undoing.withdraw("edit");
    undoing.notify("edit", news, { label: tr("Undo"), act: undo });
    byId("undo").querySelector("button")?.focus();
  }

  onPress("remove-friend", () =>
    edit({ isRemoved: true }, tr("You removed {name}.", { name: nameOfFriend(chosen) })),
  );
  onPress("cancel-friend", () => dialog.close());
  dialog.addEventListener("submit", () => {
    const [called, was] = [cleanName(name.value), { name: nameOfFriend(chosen) }];
    if (into.value)
      edit({ into: into.value === "me" ? player.id : into.value }, tr("You merged {name}.", was));
    else if (called !== chosen.name) edit({ called }, tr("You renamed {name}.", was));
  });

  return () => {
    const items = sorted().map((person) => {
      const label = tr("Edit {name}", { name: nameOfFriend(person) });
      const about = make("p", { class: "small" }, lastPlayed(person));
      const edit = button(tr("Edit"), () => open(person), { "aria-label": label });
      return make("li", {}, make("div", {}, nameOfFriend(person), about), edit);
    });
    byId("people").replaceChildren(...items);
    byId("no-people").hidden = items.length > 0;
  };
}
