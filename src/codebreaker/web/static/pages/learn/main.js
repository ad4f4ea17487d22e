// The lessons' page. The address names the lesson, and its entry in the history the exercise.
import { titleOf, tr } from "../../lib/words.js";
import { byId, onPress } from "../../ui/dom.js";
import { buildShell } from "../shell.js";
import { Course } from "./course.js";
import { Lesson } from "./lesson.js";

function main() {
  const shell = buildShell();
  const course = new Course(shell);
  const lesson = new Lesson(shell, course);

  function openAddress() {
    const query = new URLSearchParams(location.search);
    const entry = course.find(query);
    byId("course").hidden = Boolean(entry);
    byId("table").hidden = !entry;
    document.title = titleOf(entry?.title ?? tr("Learn"));
    if (!entry && query.has("lesson"))
      shell.notices.notify("lesson", tr("There is no such lesson. Pick one here."));
    else shell.notices.withdraw("lesson");
    if (entry) return lesson.open(entry);
    lesson.close();
  }

  // Another lesson opens without leaving the page, so an export's Python need not start again.
  byId("main").addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!isPlain || !link || link.id === "practice") return;
    event.preventDefault();
    history.pushState(null, "", link.href);
    scrollTo(0, 0);
    openAddress();
    byId("course-title").focus();
  });
  onPress("again", () => {
    history.replaceState(null, "");
    openAddress();
  });
  addEventListener("popstate", openAddress);
  openAddress();
  shell.prepare();
}

main();
