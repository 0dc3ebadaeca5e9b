import { oneOfList } from "../wording/lists";

export const ROLES = ["lead", "analyst", "reviewer", "custodian", "viewer"] as const;
export type Role = (typeof ROLES)[number];

export const ROLE_LABELS: Record<Role, { label: string; description: string }> = {
  lead: { label: "Lead", description: "Edits, manages members and releases outcomes." },
  analyst: { label: "Analyst", description: "Harmonizes sources, chooses priors and saves versions." },
  reviewer: { label: "Reviewer", description: "Reads the plan and its evidence in order to judge them." },
  custodian: {
    label: "Custodian",
    description: "Enters and analyses sealed outcomes while the team is blind.",
  },
  viewer: { label: "Viewer", description: "Reads the record." },
};

/** Who may do what. It serves both the server's guard and the page's buttons. */
const RULES = {
  read: { roles: ROLES, action: "read this project" },
  edit: { roles: ["lead", "analyst"], action: "edit targets, sources and analyses" },
  runVersion: { roles: ["lead", "analyst", "custodian"], action: "run a version" },
  enterOutcomes: { roles: ["lead", "analyst", "custodian"], action: "enter outcomes" },
  seeRecords: { roles: ["lead", "analyst", "reviewer", "custodian"], action: "see participants' records" },
  downloadFiles: { roles: ["lead", "analyst", "custodian"], action: "download a file" },
  purgeFiles: { roles: ["lead"], action: "purge a file" },
  seeSealed: { roles: ["custodian"], action: "see sealed outcomes" },
  releaseOutcomes: { roles: ["lead"], action: "release outcomes" },
  declareUnblinding: { roles: ["lead", "analyst", "reviewer"], action: "declare that outcomes were seen" },
  passBaseline: { roles: ["custodian"], action: "pass on baseline columns" },
  // A custodian writes no free text that the blinded team can read.
  comment: { roles: ["lead", "analyst", "reviewer"], action: "comment" },
  requestReview: { roles: ["lead", "analyst"], action: "request a review" },
  review: { roles: ["lead", "reviewer"], action: "review" },
  // An analyst signs only to lock a plan alone, or to withdraw that signature.
  sign: { roles: ["lead", "analyst", "reviewer"], action: "sign" },
  export: { roles: ROLES, action: "export the record" },
  archive: { roles: ["lead"], action: "archive the project" },
  manageMembers: { roles: ["lead"], action: "manage members" },
  manageProject: { roles: ["lead"], action: "change the project's details" },
} satisfies Record<string, { roles: readonly Role[]; action: string }>;

export type Permission = keyof typeof RULES;

export const can = (role: Role, permission: Permission): boolean =>
  RULES[permission].roles.some((allowed) => allowed === role);

export const permissionsOf = (role: Role) =>
  Object.fromEntries(Object.keys(RULES).map((name) => [name, can(role, name as Permission)])) as Record<
    Permission,
    boolean
  >;

/** Why someone else may not, as a sentence for an error or a disabled button. */
export function whoMay(permission: Permission): string {
  const { roles, action } = RULES[permission];
  return `Only a ${oneOfList(roles)} can ${action}.`;
}
