// Text with gaps to fill. In the catalogues, `{…}` is a gap with its answer, and `^K` or `^(K−1)`
// is an exponent.
import { row } from "../figure/layout.ts";
import { type Figure, label, line, path, place, type Shape } from "../figure/shapes.ts";
import { textWidth } from "../figure/text.ts";
import { LINE_HEIGHT } from "./blanks.ts";
import { stack, TEXT_SIZE } from "./page.ts";

const GAP = /\{([^}]*)\}/g, SPACE = textWidth(" ", { size: TEXT_SIZE });

/** The answers of a text's gaps, in order. */
export function gapAnswers(text: string): string[] {
  return [...text.matchAll(GAP)].map((match) => match[1]!);
}

/** The text wrapped to a width, with its gaps empty or filled. */
export function cloze(text: string, width: number, filled: boolean): Figure {
  const lines = text.split("\n").flatMap((paragraph) => {
    const lines: Figure[][] = [];
    for (const word of paragraph.match(/(\{[^}]*\}|[^ {])+/g)!) {
      const parts = word.split(GAP).map((part, i) => i % 2 ? gap(part, filled) : run(part, false));
      const figure = row(parts, { gap: 0 }), last = lines.at(-1);
      if (last && row([...last, figure], { gap: SPACE }).width <= width) last.push(figure);
      else lines.push([figure]);
    }
    return lines.map((words) => row(words, { gap: SPACE }));
  });
  return { ...stack(lines, 0), width, alt: text.replace(GAP, filled ? "$1" : "…") };
}

/** Text with its exponents raised. The font has no raised letters. */
function run(text: string, bold: boolean): Figure {
  let x = 0;
  const shapes = text.split(/\^(\w|\([^)]*\))/).map((part, i): Shape => {
    const isRaised = i % 2 === 1, shown = isRaised ? part.replace(/[()]/g, "") : part;
    const style = { size: isRaised ? 11 : TEXT_SIZE, bold, align: "left" } as const;
    const shape = label(shown, [x, isRaised ? 10 : 15], style);
    x += textWidth(shown, style) + (isRaised ? 0.5 : 0.01);
    return shape;
  });
  return { width: x, height: LINE_HEIGHT, shapes, alt: "" };
}

/** Gaps come in two widths, for a number and for more, so that a width gives no answer away. */
function gap(answer: string, filled: boolean): Figure {
  const written = run(answer, true), width = /^\d{1,2}$/.test(answer) ? 42 : 112;
  const rule = path(line([2, 24], [width - 2, 24]), { stroke: "outline" });
  const shapes = filled ? [rule, place(written, [(width - written.width) / 2, 0])] : [rule];
  return { width, height: LINE_HEIGHT, shapes, alt: "" };
}
