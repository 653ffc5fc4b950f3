// Fails if the app uses something that the browsers in package.json lack, by MDN's compatibility data.

import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { parse, walk } from "css-tree";

const require = createRequire(import.meta.url);
const data = require("@mdn/browser-compat-data");
const read = (path) => readFileSync(path, "utf8");
const oldest = Object.fromEntries(JSON.parse(read("package.json")).browserslist.map((line) => line.toLowerCase().split(" >= ")));

/** What the Rust code and the engine use. ESLint checks the scripts. */
const PLATFORM = [
  "webassembly.fixed-width-SIMD",
  "webassembly.bulk-memory-operations",
  "webassembly.reference-types",
  "webassembly.multi-value",
  "api.Worker.Worker.ecmascript_modules",
  "api.Worker.worker_support",
  "api.LockManager",
  "api.BroadcastChannel",
  "api.HTMLDialogElement",
  "api.PointerEvent",
  "javascript.operators.import.worker_support",
];

/** Without these a page looks a little plainer, or a prefixed twin stands in. */
const OPTIONAL = /\.-(webkit|moz)-|^css\.properties\.(scrollbar-width|text-wrap|mask|user-select|print-color-adjust|resize|cursor|break-after)\b/;

const used = new Set(PLATFORM);
for (const file of readdirSync("style")) {
  walk(parse(read(`style/${file}`)), function (node) {
    const keys = {
      Atrule: [`at-rules.${node.name}`],
      Declaration: [`properties.${node.property}`],
      Identifier: [`properties.${this.declaration?.property}.${node.name}`],
      Function: ["", "color.", "gradient.", "transform-function."].map((group) => `types.${group}${node.name}`),
      PseudoClassSelector: [`selectors.${node.name}`],
      PseudoElementSelector: [`selectors.${node.name}`],
      NestingSelector: ["selectors.nesting"],
      Dimension: [
        /^cq/.test(node.unit) && "types.length.container_query_length_units",
        /^dv/.test(node.unit) && "types.length.viewport_percentage_units_dynamic",
        `types.length.${node.unit}`,
      ],
    };
    for (const key of keys[node.type] ?? []) if (key) used.add(`css.${key}`);
  });
}

const since = (support) => Math.min(...[support].flat().filter((one) => !one.prefix && !one.flags && !one.alternative_name).map((one) => parseFloat(String(one.version_added).replace("≤", "")) || Infinity));
const faults = [];
for (const key of [...used].filter((key) => !OPTIONAL.test(key))) {
  const support = key.split(".").reduce((entry, part) => entry?.[part], data)?.__compat?.support;
  if (!support && PLATFORM.includes(key)) faults.push(`${key} is not in the data`);
  for (const [browser, version] of Object.entries(support ? oldest : {})) {
    const needed = since(support[browser === "ios" ? "safari_ios" : browser]);
    if (needed > Number(version)) faults.push(`${key} needs ${browser} ${needed}, not ${version}`);
  }
}

const promise = `Chrome ${oldest.chrome}, Firefox ${oldest.firefox}, Safari ${oldest.safari}`;
for (const path of ["README.md", "locales/en/app.ftl"]) if (!read(path).includes(promise)) faults.push(`${path} does not say "${promise}"`);
if (faults.length > 0) throw new Error(`The browsers that are promised:\n${faults.join("\n")}`);
