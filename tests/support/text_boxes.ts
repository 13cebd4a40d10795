import type { Figure, Shape } from "../../lib/figure/shapes.ts";
import { missingCharacters, textWidth } from "../../lib/figure/text.ts";
import { assert, assertEquals } from "../deps.ts";

/** Every line of text in some shapes, with the box that it takes up. */
export function textBoxes(
  shapes: readonly Shape[],
  x = 0,
  y = 0,
  scale = 1,
): { text: string; size: number; left: number; right: number; top: number; bottom: number }[] {
  return shapes.flatMap((shape) => {
    if (shape.kind === "path") return [];
    const atX = x + shape.x * scale, atY = y + shape.y * scale;
    if (shape.kind === "group") {
      return textBoxes(shape.shapes, atX, atY, scale * (shape.scale ?? 1));
    }
    const width = textWidth(shape.text, shape) * scale, size = (shape.size ?? 16) * scale;
    const left = atX - width * { left: 0, center: 0.5, right: 1 }[shape.align ?? "center"];
    return [{
      text: shape.text,
      size,
      left,
      right: left + width,
      top: atY - size * 0.4,
      bottom: atY + size * 0.4,
    }];
  });
}

/** A figure has alt text, and its labels are inside it, apart, large enough and in the font. */
export function assertLegible(figure: Figure, name: string, smallest = 11) {
  assert(figure.alt.length > 10 && !/undefined|NaN/.test(figure.alt), `${name}: alt text`);
  assert(!/NaN|Infinity/.test(JSON.stringify(figure.shapes)), `${name}: a broken number`);
  const boxes = textBoxes(figure.shapes);
  boxes.forEach((box, index) => {
    const where = `${name}: "${box.text}"`;
    assertEquals(missingCharacters(box.text), [], `${where} is not in the font`);
    assert(box.size >= smallest, `${where} is too small`);
    assert(box.left > -2 && box.right < figure.width + 2, `${where} is clipped`);
    assert(box.top > -2 && box.bottom < figure.height + 2, `${where} is clipped`);
    const other = boxes.slice(0, index).find((other) =>
      other.left < box.right && box.left < other.right && other.top < box.bottom &&
      box.top < other.bottom
    );
    assert(!other, `${where} overlaps "${other?.text}"`);
  });
}
