// The field for the player's name. The markup is the macro `own_name`.
/** @import {Store} from "../store/store.js" */
import { cleanName } from "../lib/sender.js";
import { byId } from "../ui/dom.js";

/** Each letter is stored, so that a link which is copied next has it. @param {Store} store */
export function setUpOwnName({ player, friends }) {
  const field = byId("own-name", HTMLInputElement);
  const show = () => {
    if (cleanName(field.value) !== player.name) field.value = player.name;
  };
  field.addEventListener("input", () => {
    player.rename(cleanName(field.value));
    friends.changed.emit();
  });
  friends.changed.listen(show);
  show();
}
