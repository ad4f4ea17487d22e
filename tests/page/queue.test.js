import assert from "node:assert/strict";
import { test } from "node:test";
import { Refusal, Unavailable } from "../../src/codebreaker/web/static/engine/engine.js";
import { Queue } from "../../src/codebreaker/web/static/engine/queue.js";

const turn = () => new Promise(setImmediate);

function watched() {
  const [queue, log] = [new Queue(), []];
  queue.busy.listen((isBusy) => log.push(isBusy ? "busy" : "idle"));
  const add = (run, more) =>
    queue.add({ run, failed: (error) => log.push(error.message), ...more });
  return { queue, log, add };
}

test("a job waits for the one before it", async () => {
  const { log, add } = watched();
  let answer;
  add(
    () =>
      new Promise((resolve) => {
        answer = resolve;
      }),
  );
  add(() => log.push("second"));
  await turn();
  assert.deepEqual(log, ["busy"]);
  answer();
  await turn();
  assert.deepEqual(log, ["busy", "second", "idle"]);
});

test("a failure ends its own job alone", async () => {
  const { log, add } = watched();
  add(() => Promise.reject(new Refusal("no")), { stalled: assert.fail });
  add(() => Promise.reject(new Unavailable("away")));
  add(() => log.push("third"));
  await turn();
  assert.deepEqual(log, ["busy", "no", "away", "third", "idle"]);
});

test("a job that insists holds the line until it gets through, and says so once", async () => {
  const { queue, log, add } = watched();
  let failures = 3;
  const run = () => (failures-- ? Promise.reject(new Unavailable("away", 3600)) : log.push("sent"));
  add(run, { stalled: () => log.push("stalled") });
  add(() => log.push("next"));
  for (let tries = 0; tries < 3; tries += 1) {
    await turn();
    assert.deepEqual(log, ["busy", "stalled"]);
    queue.retryNow();
  }
  await turn();
  assert.deepEqual(log, ["busy", "stalled", "sent", "next", "idle"]);
});
