// Slides as a PowerPoint file: text stays text, and figures become pictures with alt text.
import { Buffer } from "node:buffer";
import pptxgenjs from "pptxgenjs";
import type { Box } from "../figure/shapes.ts";
import { BOXES, type Slide, type SlideText } from "../figure/slide.ts";
import { type Color, type ThemeName, THEMES } from "../figure/theme.ts";
import type { Lang } from "../figure/words/mod.ts";
import { toPng } from "./canvas.ts";

// The package's types describe a CommonJS module, but an import gets the class itself.
const Presentation = pptxgenjs as unknown as typeof pptxgenjs.default;

/** A PPTX cannot carry the bundled font, so it names ones that Office has. */
const LOCALES: Record<Lang, { lang: string; fontFace: string }> = {
  en: { lang: "en-US", fontFace: "Arial" },
  ko: { lang: "ko-KR", fontFace: "Malgun Gothic" },
};

const PIXELS_PER_POINT = 3;

function inches({ x, y, width, height }: Box): { x: number; y: number; w: number; h: number } {
  return { x: x / 72, y: y / 72, w: width / 72, h: height / 72 };
}

/** One slide of the file for each slide given. */
export async function toPptx(
  slides: readonly Slide[],
  { theme, lang, title }: { theme: ThemeName; lang: Lang; title?: string },
): Promise<Uint8Array> {
  const hex = (color: Color): string => THEMES[theme][color].css.slice(1);
  const styleOf = ({ size, color, align, valign, bold }: SlideText) => (
    { ...LOCALES[lang], fontSize: size, color: hex(color), align, valign, bold, margin: 0 }
  );
  const deck = new Presentation(), { heading: first } = slides[0]!;
  deck.layout = "LAYOUT_WIDE";
  Object.assign(deck, { title: title ?? first.text, subject: "", author: "", company: "" });
  // A placeholder makes the heading the slide's title, for outlines and screen readers. Its style
  // overrides a slide's own, so it takes the size at which the longest heading fits.
  const size = Math.min(...slides.map(({ heading }) => heading.size));
  const options = { ...inches(BOXES.heading), ...styleOf({ ...first, size }) };
  deck.defineSlideMaster({
    title: "foldtile",
    background: { color: hex("background") },
    objects: [{ placeholder: { options: { name: "title", type: "title", ...options }, text: "" } }],
  });
  for (const { heading, texts, images, notes } of slides) {
    const slide = deck.addSlide({ masterName: "foldtile" });
    slide.addText(heading.text, { placeholder: "title" });
    for (const { figure, box } of images) {
      const png = Buffer.from(toPng(figure, theme, Math.round(PIXELS_PER_POINT * box.width)));
      const data = `image/png;base64,${png.toString("base64")}`;
      slide.addImage({ ...inches(box), data, altText: figure.alt });
    }
    for (const text of texts) slide.addText(text.text, { ...inches(text.box), ...styleOf(text) });
    slide.addNotes(notes);
  }
  return await deck.write({ outputType: "uint8array", compression: true }) as Uint8Array;
}
