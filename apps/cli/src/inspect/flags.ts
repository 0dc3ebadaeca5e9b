/** Each of the reader's options, with its flag's argument and help. Loaded at start-up, so it imports nothing. */
export const READ_FLAGS = {
  sheet: ["<name>", "the sheet of a workbook, or the data set of a transport file"],
  encoding: ["<name>", "the encoding of text, such as windows-1252 or utf-16le"],
  delimiter: ["<name>", "comma, semicolon, tab or pipe"],
  decimalMark: ["<name>", "point or comma"],
  dateOrder: ["<order>", "dmy, mdy or ymd, or none if values such as 10-01-15 are not dates"],
  latestYear: ["<year>", "the last of the hundred years that two-digit years fall in"],
  missingMarks: ["<meaning>", "missing, or text if NA and the like are codes in a text column"],
  headerRow: ["<number>", "the line or row of the column names, or 0 if there are none"],
  firstRow: ["<number>", "the first line or row of data"],
  lastRow: ["<number>", "the last line or row of data"],
} as const;

export const toFlag = (option: string): string =>
  `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** A value as it must be typed in a shell. */
export const toArgument = (value: string | number): string =>
  /^[\p{L}\p{N}_.-]+$/u.test(String(value)) ? String(value) : `'${String(value).replaceAll("'", "'\\''")}'`;
