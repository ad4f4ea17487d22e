import assert from "node:assert/strict";
import { test } from "node:test";
import { reachOf } from "../../src/codebreaker/web/static/lib/hosts.js";
import { findLink, hasAddress } from "../../src/codebreaker/web/static/lib/pasted.js";

test("a link of ours is found from any host, with a chat around it", () => {
  const query = "?seed=77&claim=5&rules=4x6r";
  for (const [text, address] of Object.entries({
    [`https://example.org/play/color/${query}`]: `color${query}`,
    [`[21:04] Ana: beat this (http://192.168.1.5:8000/shapes${query}#moves=1abc). Bye`]: `shapes${query}#moves=1abc`,
    [`Need help? Codebreaker daily 4/12\n🟢🟡\nexample.org/color/index.html${query}`]: `color${query}`,
    [`<a href="https://example.org/help/daily/${query}">`]: `daily${query}`,
    "https://example.org/color?rules=4x6r&seed=why?!": "color?rules=4x6r&seed=why?!",
    "Try https://example.org/play/daily/.": "daily",
    "https://example.org/progress/#backup=ab-\r\ncd_.end Thanks": "progress#backup=ab-cd_.end",
    "https://example.org/progress#backup=abc and so on": "progress#backup=abc",
    "https://example.org/progress/%23backup=abc.end": "progress#backup=abc.end",
    "> https://example.org/progress#back\n> up=a\u200bb\n> > c.e\n> nd": "progress#backup=abc.end",
    "https://example.org/color/?seed=misty-ot\nter-40217&rules=4x6r\nBye":
      "color?seed=misty-otter-40217&rules=4x6r",
    "> https://example.org/col\r\n> or/?seed=77&\r\n> rules=5x8r#moves=1abc\r\n> Bye":
      "color?seed=77&rules=5x8r#moves=1abc",
    "https://example.org/color?seed=7\nBye": "color?seed=7",
    [`https://example.org/help?x=1 https://example.org/color${query}`]: `color${query}`,
    "https://example.org/help?x=1 example.org/play/daily/": "daily",
    "Play at https://example.org/play/.": "",
    "http://192.168.1.5:8000": "",
  })) {
    assert.equal(findLink(text), address);
  }
});

test("a seed, or another site's link, is none", () => {
  for (const text of [
    "",
    "color",
    "help?",
    "color#1",
    "watercolor?x=1",
    "https://example.org/colors",
    "https://example.org/color.png",
  ]) {
    assert.equal(findLink(text), null, text);
  }
});

test("a web address is told from a seed", () => {
  for (const text of ["http://x", "www.x.de", "example.org", "x.de/a", "localhost:8000/a"])
    assert.ok(hasAddress(text), text);
  for (const text of ["mr.smith", "3.14", "1/2", "and/or", "misty-otter-40217"])
    assert.ok(!hasAddress(text), text);
});

test("a private address is known to work on its own network alone", () => {
  const hosts = {
    computer: ["localhost", "127.0.0.1", "[::1]"],
    network: [
      "192.168.1.5",
      "10.0.0.2",
      "172.31.0.1",
      "169.254.3.4",
      "100.64.0.1",
      "[fd12::1]",
      "[fe80::1]",
      "laptop",
      "pi.local",
    ],
    anywhere: ["example.org", "172.32.0.1", "100.128.0.1", "10.example.org", "[2001:db8::1]"],
  };
  for (const [reach, names] of Object.entries(hosts)) {
    for (const name of names) assert.equal(reachOf(`http://${name}:8000/`), reach, name);
  }
});
