import { paint } from "../../../lib/figure/painter.ts";
import type { Figure } from "../../../lib/figure/shapes.ts";
import { element } from "./dom.ts";

/** A canvas for {@link show}. Without alt text it is decoration. */
export function newCanvas(): HTMLCanvasElement {
  return element("canvas", { role: "img" });
}

/** Paints a figure with the library's painter, sharp on any screen. */
export function show(canvas: HTMLCanvasElement, figure: Figure): void {
  const scale = Math.max(2, devicePixelRatio);
  canvas.width = Math.ceil(figure.width * scale);
  canvas.height = Math.ceil(figure.height * scale);
  canvas.style.width = `${figure.width}px`;
  canvas.setAttribute("aria-label", figure.alt);
  canvas.setAttribute("aria-hidden", String(figure.alt === ""));
  const context = canvas.getContext("2d")!;
  context.scale(scale, scale);
  paint(figure, { context, Path2D }, "light");
}
