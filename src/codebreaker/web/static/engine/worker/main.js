// The worker that runs Python's calls in the browser. Its first message says where the runtime is.
/** @import {Runtime} from "../python.js" */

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
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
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

/** @param {Runtime} runtime @param {string} site */
function download(runtime, site) {
  let received = 0;
  const counted = (/** @type {number} */ bytes) => {
    received += bytes;
    postMessage({ downloaded: received / runtime.size });
  };
  return Promise.all([
    import(site + runtime.loader),
    import(site + runtime.glue),
    fetchPacked(site + runtime.wasm, counted),
    fetchPacked(site + runtime.python, counted),
  ]);
}

/** @param {Awaited<ReturnType<typeof download>>} parts @param {Runtime} runtime */
async function startPython([{ loadPyodide }, glue, wasm, pack], runtime) {
  // Pyodide fetches its binary and its library itself. It gets the one, and nothing for the other.
  self.fetch = async (url) =>
    new Response(`${url}`.endsWith(".wasm") ? wasm : "", {
      headers: { "Content-Type": "application/wasm" },
    });
  const pyodide = await loadPyodide({
    indexURL: "./",
    createPyodideModule: glue.default,
    lockFileContents: { info: runtime.build, packages: {} },
    env: { PYTHONPATH: "/python" },
    fsInit: (/** @type {any} */ disk) => unpack(pack, disk, "/python"),
  });
  return pyodide.pyimport("codebreaker.calls.dispatch").answer;
}

/** @param {MessageEvent} event */
async function start({ data: { runtime, site } }) {
  let failure = "download";
  try {
    if (!self.WebAssembly || !self.DecompressionStream) failure = "start";
    const parts = await download(runtime, site);
    failure = "start";
    const answer = await startPython(parts, runtime);
    const report = (/** @type {string} */ doing) => postMessage({ doing });
    self.onmessage = ({ data: { name, request } }) =>
      postMessage({ answer: answer(name, request, report) });
    postMessage({ answer: "{}" });
  } catch (error) {
    console.warn(error);
    postMessage({ failure });
  }
}

function main() {
  self.onmessage = start;
}

main();
