// Writes the given font to standard output with only what the styles use, which more than halves it.

import { readFileSync } from "node:fs";
import subsetFont from "subset-font";

const everyCharacter = String.fromCodePoint(...Array(0x2300).keys());
const options = { targetFormat: "woff2", variationAxes: { wght: { min: 400, max: 750 } }, keepFeatures: ["kern", "tnum"] };
process.stdout.write(await subsetFont(readFileSync(process.argv[2]), everyCharacter, options));
