import { encode, type Sample, sasFormat, sasValue, sasWidth } from "./sample";

const STAMP = "01JAN00:00:00:00";

const padded = (text: string, length: number) => {
  const field = Buffer.alloc(length, " ");
  field.write(text);
  return field;
};

const inRecords = (parts: Uint8Array[]) => {
  const joined = Buffer.concat(parts);
  return Buffer.concat([joined, padded("", (80 - (joined.length % 80)) % 80)]);
};

const header = (name: string, figures = "0".repeat(30)) =>
  padded(`HEADER RECORD*******${name.padEnd(8)}HEADER RECORD!!!!!!!${figures}`, 80);

const shorts = (...values: number[]) => Buffer.from(values.flatMap((value) => [value >> 8, value & 255]));

function writeIbm(value: number | string, field: Buffer): void {
  field.fill(0);
  if (typeof value === "string") field.write(value);
  if (typeof value === "string" || value === 0) return;
  let [fraction, exponent] = [Math.abs(value), 64];
  for (; fraction >= 1; fraction /= 16) exponent++;
  for (; fraction < 1 / 16; fraction *= 16) exponent--;
  field[0] = exponent + (value < 0 ? 128 : 0);
  for (let at = 1; at < field.length; at++, fraction %= 1) field[at] = Math.floor((fraction *= 256));
}

function writeMember(name: string, { columns, rows }: Sample, version: 5 | 8): Uint8Array[] {
  const either = (five: string, eight: string) => (version === 5 ? five : eight);
  let rowLength = 0;
  const variables = columns.flatMap((column, index) => {
    const { label = "" } = column;
    const position = (rowLength += sasWidth(column)) - sasWidth(column);
    return [
      shorts(column.type === "text" ? 2 : 1, 0, sasWidth(column), index + 1),
      padded(column.name, 8),
      padded(label, 40),
      padded(sasFormat(column), 8),
      shorts(0, 0, 0, 0),
      padded("", 8),
      shorts(0, 0, 0, position),
      padded(either("", column.name), 32),
      shorts(version === 5 ? 0 : encode(label).length),
      Buffer.alloc(18),
    ];
  });
  const longLabels = columns.flatMap(({ name, label = "" }, index) =>
    label.length > 40
      ? [Buffer.concat([shorts(index + 1, name.length, encode(label).length), encode(name + label)])]
      : [],
  );
  const data = Buffer.alloc(rows.length * rowLength, " ");
  let at = 0;
  for (const row of rows)
    columns.forEach((column, index) => {
      const field = data.subarray(at, (at += sasWidth(column)));
      if (column.type === "text") field.write(String(row[index] ?? ""));
      else writeIbm(sasValue(column, row[index] ?? null), field);
    });
  return [
    header(either("MEMBER", "MEMBV8"), "000000000000000001600000000140"),
    header(either("DSCRPTR", "DSCPTV8")),
    padded(`SAS     ${name.padEnd(version === 5 ? 8 : 32)}SASDATA 9.4`.padEnd(64) + STAMP, 80),
    padded(STAMP, 80),
    header(either("NAMESTR", "NAMSTV8"), String(columns.length).padStart(10, "0").padEnd(30, "0")),
    inRecords(variables),
    ...(longLabels.length > 0 ? [header("LABELV8", String(longLabels.length)), inRecords(longLabels)] : []),
    version === 5 ? header("OBS") : header("OBSV8", String(rows.length).padStart(15)),
    inRecords([data]),
  ];
}

export const writeXport = (members: Record<string, Sample>, version: 5 | 8): Uint8Array =>
  Buffer.concat([
    header(version === 5 ? "LIBRARY" : "LIBV8"),
    padded("SAS     SAS     SASLIB  9.4".padEnd(64) + STAMP, 80),
    padded(STAMP, 80),
    ...Object.entries(members).flatMap(([name, sample]) => writeMember(name, sample, version)),
  ]);
