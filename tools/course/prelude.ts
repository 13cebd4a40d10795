// Runs in the kernel before a notebook's first cell, so that pictures also send their figure data.
import { SkiaPicture } from "../../lib/render/picture.ts";
import { FIGURE_TYPE } from "./figure_type.ts";

type Display = (this: SkiaPicture) => Record<string, string>;

const key = Symbol.for("Jupyter.display");
const prototype = SkiaPicture.prototype as unknown as Record<symbol, Display>;
const display = prototype[key]!;
prototype[key] = function () {
  return { ...display.call(this), [FIGURE_TYPE]: JSON.stringify([this.framed, this.theme]) };
};
