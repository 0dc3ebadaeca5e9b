/** The light theme, for files, which have no style sheet. A test in the web app holds it to the tokens there. */
export const PRINT_COLOURS = {
  surface: "#ffffff",
  "surface-sunken": "#f2f3f5",
  border: "#e3e4e8",
  "border-strong": "#cfd1d8",
  text: "#191b21",
  "text-muted": "#535866",
  "text-faint": "#666b78",
  accent: "#2450b8",
  "accent-soft": "#edf2fd",
  warning: "#845400",
  "warning-soft": "#fdf5e3",
  danger: "#b3261e",
  "chart-history": "#d47500",
  "chart-prior": "#b56fd2",
  "chart-data": "#0e8d7a",
  "chart-posterior": "#2450b8",
  "chart-treatment": "#a8320f",
  "chart-no-borrowing": "#41444e",
  "chart-grid": "#ecedf0",
  "chart-axis": "#8f939e",
  "chart-label": "#535866",
};

const BY_NAME = new Map(Object.entries(PRINT_COLOURS));

function named(_: string, name: string): string {
  const colour = BY_NAME.get(name);
  if (!colour) throw new Error(`The colour --${name} has no value for print.`);
  return colour;
}

function mixed(_: string, first: string, percent: string, second: string): string {
  const share = Number(percent) / 100;
  const channel = (colour: string, at: number) => Number.parseInt(colour.slice(at, at + 2), 16);
  const channels = [0, 2, 4].map((at) =>
    Math.round(share * channel(first, at) + (1 - share) * channel(second, at)),
  );
  return `rgb(${channels.join(",")})`;
}

/** Writes out the variables and mixtures in a paint. */
export const printColour = (paint: string) =>
  paint.replace(/var\(--([\w-]+)\)/g, named).replace(/color-mix\(in srgb, #(\w+) ([\d.]+)%, #(\w+)\)/, mixed);
