import { type TargetPlace, targetPath } from "../shell/paths";

const CELL_VIEWS = ["all", "estimate", "probability"] as const;
export type CellView = (typeof CELL_VIEWS)[number];

/** Everything that the page shows is named here, and so has an address. */
export type Choice = {
  versions?: number[];
  cuts?: string[];
  from?: string;
  to?: string;
  scenario?: string;
  show?: CellView;
};

export type Query = Record<string, string | string[] | undefined>;

/** What cannot be read is left to its default. */
export function readChoice(query: Query): Choice {
  const list = (name: string) =>
    (query[name]?.toString().split(",") ?? []).filter((entry) => /^[\w.-]{1,200}$/.test(entry));
  const [versions, cuts, [show]] = [
    list("versions").filter((entry) => /^\d{1,9}$/.test(entry)),
    list("cuts"),
    list("show"),
  ];
  return {
    versions: versions.map(Number),
    cuts,
    from: list("from")[0],
    to: list("to")[0],
    scenario: list("scenario")[0],
    show: CELL_VIEWS.find((view) => view === show),
  };
}

export function comparePath(place: TargetPlace, choice: Choice): string {
  const parts = Object.entries(choice).flatMap(([name, value]) => {
    const text = [value ?? []].flat().map(encodeURIComponent).join(",");
    return text ? `${name}=${text}` : [];
  });
  return targetPath(place, parts.length > 0 ? `compare?${parts.join("&")}` : "compare");
}
