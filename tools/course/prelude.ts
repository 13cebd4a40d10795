// Runs in the kernel before a notebook's first cell, so that pictures also send their figure data.
import { DISPLAY, SkiaPicture } from "../../lib/render/picture.ts";
import { FIGURE_TYPE } from "./figure_type.ts";

const display = SkiaPicture.prototype[DISPLAY];
SkiaPicture.prototype[DISPLAY] = function (): Record<string, string> {
  return { ...display.call(this), [FIGURE_TYPE]: JSON.stringify([this.framed, this.theme]) };
};
