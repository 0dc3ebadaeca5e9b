import type { Label, LabelKind, VersionLabels } from "@priorwork/domain/labels";
import { expect, it } from "vitest";
import { captionIn, groupByLabel } from "./of-analysis";

const label = (kind: LabelKind): Label => ({ kind, reason: `It is ${kind}.`, qualifiers: [] });
const postHocWith = (kinds: Record<string, LabelKind>): VersionLabels => ({
  label: label("postHoc"),
  scenarioLabels: Object.fromEntries(Object.entries(kinds).map(([id, kind]) => [id, label(kind)])),
  omitted: [],
});

function grouped(kinds: Record<string, LabelKind>) {
  const analyses = Object.keys(kinds).map((id) => ({ id }));
  return groupByLabel(analyses, postHocWith(kinds)).map(({ members }) => members.map(({ id }) => id));
}

it("sets post hoc scenarios last, unless the primary analysis is among them", () => {
  expect(grouped({ primary: "amended", a: "postHoc", b: "prespecified", c: "amended" })).toEqual([
    ["primary", "c"],
    ["b"],
    ["a"],
  ]);
  expect(grouped({ primary: "postHoc", a: "prespecified", b: "postHoc" })).toEqual([["primary", "b"], ["a"]]);
});

it("never lends a version the label of one of its analyses", () => {
  const labels = postHocWith({ primary: "prespecified", a: "postHoc" });
  expect(captionIn("Version 3", labels)).toBe("Version 3, post hoc (its primary analysis, prespecified)");
  expect(captionIn("Version 3", labels, "a")).toBe("Version 3, post hoc");
});
