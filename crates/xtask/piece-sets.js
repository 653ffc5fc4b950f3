// Writes a stylesheet to standard output with the piece sets that come as fonts.

import { openSync } from "fontkit";

const ROLES = ["king", "queen", "rook", "bishop", "knight", "pawn"];
const INK = "#16181d";

/** `white` and `black` hold a character for each role. A font with one glyph for both gets an outline instead. */
const SETS = {
  merida: { font: "chess-merida-font/fonts/chessmerida-webfont.ttf", white: "\uf06b\uf071\uf072\uf062\uf06e\uf070", black: "\uf06c\uf077\uf074\uf076\uf06d\uf06f" },
  noto: { font: "@fontsource/noto-sans-symbols-2/files/noto-sans-symbols-2-symbols-400-normal.woff", white: "♔♕♖♗♘♙", black: "♚♛♜♝♞♟" },
  flat: { font: "@fortawesome/fontawesome-free/webfonts/fa-solid-900.woff2", both: "\uf43f\uf445\uf447\uf43a\uf441\uf443" },
};

function shapes(glyph, colour, isOutlined) {
  const path = glyph.path.toSVG();
  if (isOutlined) return `<path d='${path}' fill='${colour === "white" ? "#fff" : "#3b3f4a"}' stroke='${INK}' stroke-width='44' stroke-linejoin='round' paint-order='stroke'/>`;
  // A glyph's holes would show the square, so each contour is first filled on its own.
  const backing = path.split(/(?=M)/).map((contour) => `<path d='${contour}'/>`);
  return `<g fill='#fff'>${backing.join("")}</g><path d='${path}' fill='${INK}'/>`;
}

function rule([name, set]) {
  const font = openSync(`node_modules/${set.font}`);
  const glyphs = (colour) => [...(set.both ?? set[colour])].map((character) => font.glyphForCodePoint(character.codePointAt(0)));
  const side = Math.max(...glyphs("white").map(({ bbox }) => Math.max(bbox.width, bbox.height))) / (set.both ? 0.76 : 0.84);
  const images = ["white", "black"].flatMap((colour) =>
    glyphs(colour).map((glyph, index) => {
      // Every piece stands on the same line, in the middle of its square.
      const box = [(glyph.bbox.minX + glyph.bbox.maxX - side) / 2, -glyph.bbox.minY - side * (set.both ? 0.88 : 0.91), side, side].map(Math.round);
      const svg = `<svg xmlns='http://www.w3.org/2000/svg' width='128' height='128' viewBox='${box.join(" ")}'><g transform='scale(1 -1)'>${shapes(glyph, colour, Boolean(set.both))}</g></svg>`;
      return `  --${colour}-${ROLES[index]}: url("data:image/svg+xml,${svg.replace(/[#<>]/g, encodeURIComponent)}");\n`;
    }),
  );
  return `[data-pieces="${name}"][data-pieces] {\n${images.join("")}}\n`;
}

process.stdout.write(Object.entries(SETS).map(rule).join(""));
