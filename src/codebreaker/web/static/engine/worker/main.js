// The worker that runs Python's calls in the browser. Its first message says where the runtime is.
/** @import {Runtime} from "../python.js" */
/** @import {Parts} from "./start-cache.js" */
import { withDownloadLock } from "./download-lock.js";
import { StartCache } from "./start-cache.js";

/**
 * Fetches a gzipped file, and tells of each piece of it.
 * @param {string} url
 * @param {(bytes: number) => void} counted
 */
async function fetchPacked(url, counted) {
  const { ok, body } = await fetch(url);
  if (!ok || !body) throw new TypeError(`${url} is missing`);
  const counter = new TransformStream({
    transform(piece, next) {
      counted(piece.length);
      next.enqueue(piece);
    },
  });
  // The stream ends in an error if the file is cut off, as gzip has its length and a checksum.
  const unpacked = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  return new Response(await new Response(unpacked).arrayBuffer(), { headers });
}

/** The format is that of web/export/pack.py. @param {Uint8Array} pack @param {any} disk @param {string} folder */
function unpack(pack, disk, folder) {
  let start = pack.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, start)))) {
    disk.mkdirTree(`${folder}/${path}`.replace(/\/[^/]*$/, ""));
    disk.writeFile(`${folder}/${path}`, pack.subarray(start, start + size));
    start += size;
  }
}

/** @param {Runtime} runtime @param {string} site @param {StartCache} cache @returns {Promise<Parts>} */
async function download(runtime, site, cache) {
  let received = 0;
  const counted = (/** @type {number} */ bytes) => {
    received += bytes;
    postMessage({ downloaded: received / runtime.size });
  };
  const files = [runtime.wasm, runtime.python].map((path) => fetchPacked(site + path, counted));
  const [wasm, python] = await Promise.all(files);
  await cache.forget();
  cache.add({ wasm: wasm.clone(), python: python.clone() });
  return { wasm, python };
}

/**
 * @param {[{loadPyodide: Function}, {default: Function}, Parts, ArrayBuffer]} loaded
 * @param {Runtime} runtime
 * @param {StartCache} cache
 */
async function startPython(loaded, runtime, cache) {
  const [{ loadPyodide }, glue, { wasm, python, memory }, messages] = loaded;
  // Pyodide fetches its binary and its library itself. It gets the one, and nothing for the other.
  self.fetch = async (url) => (`${url}`.endsWith(".wasm") ? wasm : new Response());
  const pack = python.arrayBuffer();
  const pyodide = await loadPyodide({
    indexURL: "./",
    createPyodideModule: glue.default,
    lockFileContents: { info: runtime.build, packages: {} },
    env: { PYTHONPATH: "/python" },
    fsInit: async (/** @type {any} */ disk) => unpack(new Uint8Array(await pack), disk, "/python"),
    _loadSnapshot: memory?.arrayBuffer(),
    _makeSnapshot: !memory,
  });
  const dispatch = pyodide.pyimport("codebreaker.calls.dispatch");
  dispatch.prepare();
  if (!memory) cache.add({ memory: new Response(pyodide.makeMemorySnapshot()) });
  return dispatch.answering(pyodide.toPy(new Uint8Array(messages)));
}

/** @param {MessageEvent} event */
async function start({ data: { runtime, site } }) {
  const cache = new StartCache(site, `${runtime.wasm}/${runtime.python}`);
  let failure = "download";
  try {
    if (!self.WebAssembly || !self.DecompressionStream) failure = "start";
    const kept = await cache.read();
    const load = () =>
      Promise.all([
        import(site + runtime.loader),
        import(site + runtime.glue),
        kept ?? download(runtime, site, cache),
        runtime.messages
          ? fetchPacked(site + runtime.messages, () => {}).then((file) => file.arrayBuffer())
          : new ArrayBuffer(0),
      ]);
    const stillWaiting = () => postMessage({ isWaiting: true });
    const loaded = await (kept ? load() : withDownloadLock(load, stillWaiting));
    failure = "start";
    postMessage({ isLoaded: true });
    const answer = await startPython(loaded, runtime, cache);
    const report = (/** @type {string} */ doing) => postMessage({ doing });
    self.onmessage = ({ data: { name, request } }) =>
      postMessage({ answer: answer(name, request, report) });
    postMessage({ answer: "{}" });
  } catch (error) {
    console.warn(error);
    if (failure === "start") await cache.forget();
    postMessage({ failure: error instanceof SyntaxError ? "start" : failure });
  }
}

function main() {
  self.onmessage = start;
}

main();
