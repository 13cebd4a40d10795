// Measures and wraps text without a canvas, from a table of the bundled font's widths.
import { ADVANCES, HANGUL_ADVANCE } from "./advances.ts";
import { type Figure, label, type TextStyle } from "./shapes.ts";

/** The name that the painter knows the bundled font by. Its two halves are separate files. */
export const FONT_FAMILIES = { latin: "foldtile-latin", korean: "foldtile-korean" } as const;

const widths = new Map<string, readonly [regular: number, bold: number]>();
for (const [regular, bold, characters] of ADVANCES) {
  for (const character of characters) widths.set(character, [regular, bold]);
}

function advance(character: string, bold: boolean): number | undefined {
  const isHangul = character >= "가" && character <= "힣";
  return isHangul ? HANGUL_ADVANCE : widths.get(character)?.[bold ? 1 : 0];
}

/** The characters of `text` that the bundled font cannot draw, each once. */
export function missingCharacters(text: string): string[] {
  return [...new Set(text)].filter((character) => advance(character, false) === undefined);
}

/** The width of one line of text. A character that the font lacks counts as a full square. */
export function textWidth(text: string, { size = 16, bold = false }: TextStyle = {}): number {
  let thousandths = 0;
  for (const character of text) thousandths += advance(character, bold) ?? 1000;
  return thousandths * size / 1000;
}

/** Breaks text into lines no wider than `width`: at spaces, and inside a word only if it must. */
export function wrap(text: string, width: number, style: TextStyle = {}): string[] {
  const fits = (line: string): boolean => textWidth(line, style) <= width;
  return text.split("\n").flatMap((part) => {
    const lines = [""];
    part.split(" ").forEach((word, index) => {
      const joined = index === 0 ? word : `${lines.at(-1)} ${word}`;
      if (fits(joined)) return lines[lines.length - 1] = joined;
      if (lines.at(-1) !== "") lines.push("");
      for (const character of word) {
        if (fits(lines.at(-1) + character)) lines[lines.length - 1] += character;
        else lines.push(character);
      }
    });
    return lines;
  });
}

/** As few lines as {@link wrap} makes, but of similar lengths, so that no word is left alone. */
function wrapEvenly(text: string, width: number, style: TextStyle): string[] {
  const longestWord = Math.max(...text.split(/\s/).map((word) => textWidth(word, style)));
  let lines = wrap(text, width, style);
  for (let narrower = width * 0.95; lines.length > 1 && narrower > longestWord; narrower *= 0.95) {
    const candidate = wrap(text, narrower, style);
    if (candidate.length > lines.length || narrower < width / 2) break;
    lines = candidate;
  }
  return lines;
}

/** Wrapped text as a figure. Without `width` it is as wide as its longest line. */
export function paragraph(text: string, style: TextStyle & { width?: number } = {}): Figure {
  const { width: given, ...textStyle } = style;
  const lines = given ? wrapEvenly(text, given, style) : text.split("\n");
  const width = given ?? Math.ceil(Math.max(...lines.map((line) => textWidth(line, style))));
  const lineHeight = Math.round((style.size ?? 16) * 1.35);
  const x = { left: 0, center: width / 2, right: width }[style.align ?? "center"];
  return {
    width,
    height: lines.length * lineHeight,
    shapes: lines.map((line, i) => label(line, [x, (i + 0.5) * lineHeight], textStyle)),
    alt: "",
  };
}
