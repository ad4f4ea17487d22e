/** @import {Backup} from "../../store/backup/backup.js" */
/** @import {Shell} from "../shell.js" */
import { today } from "../../lib/calendar.js";
import { shortDay } from "../../lib/dates.js";
import { tr, trn } from "../../lib/words.js";
import { writeBackup } from "../../store/backup/file.js";
import { canPack, packBackup } from "../../store/backup/link.js";
import { byId, download, onPress, showText } from "../../ui/dom.js";
import { copy, share } from "../../ui/passing-on.js";
import { canAddToHomeScreen, isInstalled } from "../installed.js";

/** @param {boolean} isProtected */
function describeSafety(isProtected) {
  if (isProtected) return tr("It is safe here: the browser will not clear it by itself.");
  return isInstalled()
    ? tr(
        "It is not safe here: the app is installed, but the browser has not promised to keep its data.",
      )
    : tr(
        "It is not safe here: this browser may clear it, as Safari does after seven days without a visit.",
      );
}

/** @param {Shell} shell @param {Backup} backup */
export function setUpMoving({ store, status, linkTo }, backup) {
  const [toggle, link] = [byId("open-move"), byId("move-link", HTMLInputElement)];
  /** The backup that the link holds. */
  let drawn = "";

  async function drawSafety() {
    const day = store.keeping.read()?.backedUp;
    showText(
      "backed-up",
      day ? tr("Last backup: {day}.", { day: shortDay(day) }) : tr("No backup yet."),
    );
    showText("safety", describeSafety(await store.isProtected()));
  }

  function noteBackup() {
    store.keeping.write({ ...store.keeping.read(), backedUp: today() });
    drawSafety();
  }

  /** If nothing has changed it takes no time, so Safari still counts a copy as part of the tap. */
  async function drawLink() {
    if (byId("move").hidden || !canPack()) return;
    const text = writeBackup(backup);
    if (text === drawn) return;
    [drawn, link.value] = ["", ""];
    const fragment = await packBackup(text);
    [drawn, link.value] = [text, linkTo("progress") + fragment];
  }

  async function copyLink() {
    await drawLink();
    if (await copy(status, link)) noteBackup();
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

  byId("by-link").hidden = !canPack();
  byId("home-screen").hidden = !canAddToHomeScreen();
  onPress("open-move", () => open(Boolean(byId("move").hidden)));
  onPress("copy-move", copyLink);
  onPress("send-file", sendFile);
  onPress("export", saveFile);
  link.addEventListener("focus", () => link.select());
  store.results.changed.listen(drawSafety);
  // An import or an erasure in another tab is thousands of events.
  let pending = 0;
  store.local.watch("", () => {
    clearTimeout(pending);
    pending = setTimeout(drawLink, 50);
  });
  drawSafety();
  if (location.hash === "#move") open();
}
