/** The MIME type under which the kernel sends a figure's data to the build. It is never stored. */
export const FIGURE_TYPE = "text/x-foldtile-figure";
