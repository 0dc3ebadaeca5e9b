/** Orange and blue, which every kind of colour vision tells apart. */
const tint = (colour: string, share: number) =>
  `color-mix(in srgb, var(${colour}) ${share}%, var(--surface))`;
export const notMetTint = (share: number) => tint("--chart-history", share);
export const metTint = (share: number) => tint("--chart-posterior", share);

export const NOT_MET = notMetTint(11);

/** A point that stays visible on any background. */
export const HALO = { fill: "var(--surface)", stroke: "var(--text)", strokeWidth: 2 };

/** Text that stays legible over a line. */
export const OVER_LINES = {
  stroke: "var(--surface)",
  strokeWidth: 3,
  strokeLinejoin: "round",
  paintOrder: "stroke",
} as const;
