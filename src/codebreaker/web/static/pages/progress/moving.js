/** @import {Backup} from "../../store/backup/backup.js" */
/** @import {Shell} from "../shell.js" */
import { today } from "../../lib/calendar.js";
import { shortDay } from "../../lib/dates.js";
import { tr, trn } from "../../lib/words.js";
import { writeBackup } from "../../store/backup/file.js";
import { canPack, packBackup } from "../../store/backup/link.js";
import { byId, download, onPress, showText } from "../../ui/dom.js";
import { copy, share } from "../../ui/passing-on.js";
import { canAddToHomeScreen, isStorageSafe } from "../installed.js";

/** @param {Shell} shell @param {Backup} backup */
export function setUpMoving({ store, status, linkTo }, backup) {
  const [toggle, link] = [byId("open-move"), byId("move-link", HTMLInputElement)];

  async function drawSafety() {
    const day = store.keeping.read()?.backedUp;
    showText(
      "backed-up",
      day ? tr("Last backup: {day}.", { day: shortDay(day) }) : tr("No backup yet."),
    );
    const isSafe = await isStorageSafe(store);
    [byId("safe").hidden, byId("unsafe").hidden] = [!isSafe, isSafe];
  }

  function noteBackup() {
    store.keeping.write({ ...store.keeping.read(), backedUp: today() });
    drawSafety();
  }

  async function drawLink() {
    link.value = "";
    byId("by-link").hidden = !canPack();
    if (byId("move").hidden || byId("by-link").hidden) return;
    link.value = linkTo("progress") + (await packBackup(writeBackup(backup)));
  }

  function open(isOpen = true) {
    toggle.setAttribute("aria-expanded", `${isOpen}`);
    byId("move").hidden = !isOpen;
    byId("move").scrollIntoView({ block: "nearest" });
    drawLink();
  }

  function saveFile() {
    download(
      new Blob([writeBackup(backup)], { type: "application/json" }),
      `codebreaker-${today()}.json`,
    );
    const { size } = store.results.tally.results;
    status.say(
      trn("Saved a backup with {count} result.", "Saved a backup with {count} results.", size),
    );
    noteBackup();
  }

  async function sendFile() {
    // Chrome's share sheet takes text files, and refuses .json.
    const files = [
      new File([writeBackup(backup)], `codebreaker-${today()}.txt`, { type: "text/plain" }),
    ];
    if (!navigator.canShare?.({ files })) saveFile();
    else if (await share(status, { files })) noteBackup();
  }

  byId("home-screen").hidden = !canAddToHomeScreen();
  onPress("open-move", () => open(Boolean(byId("move").hidden)));
  onPress("copy-move", async () => link.value && (await copy(status, link)) && noteBackup());
  onPress("send-file", sendFile);
  onPress("export", saveFile);
  link.addEventListener("focus", () => link.select());
  store.results.changed.listen(drawSafety, drawLink);
  drawSafety();
  if (location.hash === "#move") open();
}
