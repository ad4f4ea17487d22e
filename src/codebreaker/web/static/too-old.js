// Replaces the page with a notice in a browser that is too old for it. It must run where the page's
// script cannot even be parsed, so it is served alone and is in ES5.
// `toSorted` came with exactly the oldest supported versions: Safari 16, Chrome 110, Firefox 115.
var notice = /** @type {Element} */ (document.getElementById("too-old"));
if (!Array.prototype.toSorted) {
  document.body.className = "";
  /** @type {Element} */ (document.getElementById("main")).innerHTML = notice.innerHTML;
}
