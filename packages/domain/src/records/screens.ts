/** Each screen's name, by the last part of its address. */
export const TARGET_SCREENS = {
  evidence: "Evidence",
  analysis: "Analysis",
  design: "Design",
  sensitivity: "Sensitivity",
  compare: "Compare",
  review: "Review",
  data: "Data",
  report: "Report",
};

export const PROJECT_SCREENS = [
  ["discussion", "Discussion"],
  ["targets", "Targets"],
  ["members", "Members"],
  ["audit", "Audit trail"],
  ["settings", "Settings"],
] as const;
