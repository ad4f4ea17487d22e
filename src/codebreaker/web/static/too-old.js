// Replaces the page with a notice in a browser that is too old for it. It must run where the page's
// script cannot even be parsed, so it is served alone and is in ES5.
// `toSorted` came with exactly the oldest supported versions: Safari 16, Chrome 110, Firefox 115.
if (!Array.prototype.toSorted) {
  document.body.className = "";
  /** @type {Element} */ (document.getElementById("main")).innerHTML = [
    '<section class="card">',
    "<h1>This browser is too old</h1>",
    "<p>Codebreaker needs at least Safari 16, Chrome 110 or Firefox 115.",
    "On an iPhone or iPad, any browser needs iOS 16.</p>",
    "<p>Update it, or open this address on another device.</p>",
    "</section>",
  ].join(" ");
}
