import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine, Refusal, Unavailable } from "../../src/codebreaker/web/static/engine/engine.js";

/** An engine whose Python throws each of `errors` in turn, and then answers. */
function failing(...errors) {
  const engine = new Engine(async () => {
    if (errors.length) throw errors.shift();
    return "answer";
  });
  const heard = [];
  engine.stalled.listen((reason) => heard.push(reason));
  return { engine, heard };
}
const away = () => new Unavailable("Away.", 0);

test("every call is repeated until it is answered, and each reason is told once", async () => {
  const { engine, heard } = failing(away(), away(), new Unavailable("Busy.", 0));
  assert.equal(await engine.call("qr", {}), "answer");
  assert.deepEqual(heard, ["Away. Trying again…", "Busy. Trying again…", ""]);
});

test("a refusal is not repeated", async () => {
  await assert.rejects(failing(away(), new Refusal("No.")).engine.call("qr", {}), Refusal);
});

test("a call that is no longer wanted ends, even while Python is silent", async () => {
  let isWanted = true;
  const call = new Engine(() => new Promise(() => {})).callWhile(() => isWanted, "qr", {});
  isWanted = false;
  assert.equal(await call, null);
});

test("a quiet call gives way to the player's, and never makes the engine busy", async () => {
  const [log, hint] = [[], Promise.withResolvers()];
  const engine = new Engine(
    (name) => log.push(name) && (name === "hint" ? hint.promise : "figures"),
  );
  engine.busy.listen((isBusy) => log.push(isBusy));
  engine.call("hint", {});
  const quiet = engine.callWhile(() => true, "skill", {}, { isQuiet: true });
  hint.resolve();
  assert.equal(await quiet, "figures");
  assert.deepEqual(log, [true, "hint", false, "skill"]);
});
