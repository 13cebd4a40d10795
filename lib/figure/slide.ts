// One step as a 16:9 slide. Units are points, and every part has the same box on every slide.
import { toPoint } from "../grid/coordinates.ts";
import { isSideways } from "../fold/puzzle.ts";
import { scaled } from "./layout.ts";
import { type Box, type Figure, place, type Shape } from "./shapes.ts";
import { type Step, viewOf } from "./steps.ts";
import { paragraph } from "./text.ts";
import type { Color } from "./theme.ts";
import { point, square } from "./words/format.ts";
import type { Words } from "./words/mod.ts";

/** The size of a slide: PowerPoint's 13⅓ × 7½ inches. */
export const SLIDE = { width: 960, height: 540 } as const;

/** Where a slide's parts go. */
export const BOXES = {
  heading: { x: 40, y: 16, width: 880, height: 60 },
  board: { x: 36, y: 80, width: 440, height: 440 },
  caption: { x: 508, y: 96, width: 412, height: 124 },
  panel: { x: 508, y: 226, width: 412, height: 260 },
  puzzle: { x: 508, y: 494, width: 350, height: 26 },
  counter: { x: 860, y: 494, width: 60, height: 26 },
} as const satisfies Record<string, Box>;

/** Text in a box, at a size at which it fits. */
export interface SlideText {
  readonly text: string;
  readonly box: Box;
  readonly size: number;
  readonly color: Color;
  readonly align: "left" | "right";
  readonly valign: "top" | "middle";
  readonly bold?: boolean;
}

/** A figure that fills its box. */
export interface SlideImage {
  readonly figure: Figure;
  readonly box: Box;
}

/** A slide, with its text apart from its pictures so that a PPTX can keep the text editable. */
export interface Slide {
  readonly heading: SlideText;
  readonly texts: readonly SlideText[];
  readonly images: readonly SlideImage[];
  readonly alt: string;
  /** For the speaker: what happened, and why. */
  readonly notes: string;
}

/** A step's place among the slides, counted from 1, and the title that they share. */
export interface SlidePlace {
  readonly number: number;
  readonly total: number;
  readonly title?: string;
}

/** The slide of one step. */
export function slideOf(step: Step, words: Words, { number, total, title }: SlidePlace): Slide {
  const view = viewOf(step, words), { k } = step.puzzle;
  // A small board is drawn small and then enlarged, which enlarges its numbers too.
  const side = k <= 2 ? 256 : k === 3 ? 320 : k === 4 ? 448 : 512;
  const board = view.board(side), panel = view.panel(side, "wide");
  const heading = title ? `${title.replaceAll("\n", " ")} – ${view.name}` : view.name;
  const small = { size: 15, color: "muted" } as const;
  return {
    heading: fitted(heading, BOXES.heading, { size: 32, bold: true }),
    texts: [
      fitted(view.caption, BOXES.caption, { size: 23, valign: "top" }),
      fitted(describePuzzle(step, words), BOXES.puzzle, small),
      fitted(`${number} / ${total}`, BOXES.counter, { ...small, align: "right" }),
    ],
    images: [
      image({ ...board, alt: view.alt }, BOXES.board, Infinity),
      image({ ...panel, alt: words.slides.keyAlt(phrasesIn(panel.shapes)) }, BOXES.panel, 1.25),
    ],
    alt: `${title ? `${title}. ` : ""}${view.alt}`,
    notes: `${view.alt}\n${explain(step, words)}`,
  };
}

/** A slide as one figure. */
export function slideFigure({ heading, texts, images, alt }: Slide): Figure {
  const shapes = [
    ...[heading, ...texts].map((text) => {
      const { box, valign } = text, figure = typeset(text);
      return place(figure, [
        box.x,
        box.y + (valign === "top" ? 0 : box.height - figure.height) / 2,
      ]);
    }),
    ...images.map(({ figure, box }) => place(figure, [box.x, box.y])),
  ];
  return { ...SLIDE, shapes, alt };
}

function typeset({ text, box, size, color, align, bold }: SlideText): Figure {
  return paragraph(text, { width: box.width, size, color, align, bold });
}

function fitted(text: string, box: Box, style: Partial<SlideText> & { size: number }): SlideText {
  const whole: SlideText = { text, box, color: "ink", align: "left", valign: "middle", ...style };
  const fits = whole.size <= 8 || typeset(whole).height <= box.height;
  return fits ? whole : fitted(text, box, { ...style, size: style.size - 1 });
}

/** A figure as large as its room allows, up to `most` times, at the room's left and middle. */
function image(original: Figure, room: Box, most: number): SlideImage {
  const scale = Math.min(most, room.width / original.width, room.height / original.height);
  const figure = scaled(original, scale), { width, height } = figure;
  return { figure, box: { x: room.x, y: room.y + (room.height - height) / 2, width, height } };
}

/** The labels that are more than a number. */
function phrasesIn(shapes: readonly Shape[]): string[] {
  return shapes.flatMap((shape) =>
    shape.kind === "group"
      ? phrasesIn(shape.shapes)
      : shape.kind === "text" && /\p{L}/u.test(shape.text)
      ? [shape.text]
      : []
  );
}

function describePuzzle({ puzzle }: Step, { slides: say }: Words): string {
  const side = 2 ** puzzle.k;
  return "folds" in puzzle
    ? say.foldPuzzle(puzzle.folds.join(puzzle.k > 5 ? "" : " "), puzzle.hole)
    : say.trominoPuzzle(square(side), point(toPoint(puzzle.drain, side)));
}

function explain(step: Step, { slides: { why } }: Words): string {
  switch (step.kind) {
    case "unfold":
      return why.unfold(step.crease!.fold, isSideways(step.crease!.fold));
    case "centre":
      return step.ells[0]!.size === 1 ? why.smallest : why.centre;
    case "lay":
      return step.ells[0]!.size === 1 ? why.layTile : why.lay;
    default:
      return why[step.kind];
  }
}
