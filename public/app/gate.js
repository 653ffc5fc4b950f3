// Tells a browser that is too old so, in place of a blank page. It is written for any browser to read.

(function () {
  // A module with one SIMD instruction.
  var SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11];
  // The last that came to Chrome, to Firefox and to Safari.
  var isAble =
    typeof CSS === "object" &&
    CSS.supports("height", "1dvh") &&
    CSS.supports("selector(:has(a))") &&
    typeof WebAssembly === "object" &&
    WebAssembly.validate(new Uint8Array(SIMD));
  if (!isAble) document.documentElement.setAttribute("data-outdated", "");
})();
