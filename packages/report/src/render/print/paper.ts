import { PRINT_COLOURS } from "../../charts/colours";

/** A4, in points. */
export const PAGE = { width: 595.3, height: 841.9, side: 72, top: 76, bottom: 76 };
export const TEXT_WIDTH = PAGE.width - 2 * PAGE.side;
export const TEXT_HEIGHT = PAGE.height - PAGE.top - PAGE.bottom;

export const SIZES = {
  title: 26,
  subtitle: 14,
  body: 11,
  table: 9,
  caption: 9.5,
  note: 8.5,
  code: 8,
  margin: 7.5,
};

export const HEADINGS = {
  1: { size: 14, before: 20, after: 7 },
  2: { size: 11.5, before: 14, after: 5 },
  3: { size: 10, before: 10, after: 4 },
};

/** Room for a heading's number, and for a list's. */
export const [HEADING_INDENT, LIST_INDENT] = [36, 24];

/** Inside a table's cell. */
export const PADDING = { x: 4, y: 3 };

export const TERM_WIDTH = 125;

export const TONES = {
  note: { bar: PRINT_COLOURS.accent, fill: PRINT_COLOURS["accent-soft"] },
  warning: { bar: PRINT_COLOURS.warning, fill: PRINT_COLOURS["warning-soft"] },
};
