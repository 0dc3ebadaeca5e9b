import { ADMIN, MEMBERS, type Name, PEOPLE, type Rule, SIGNED_IN } from "../area";
import type { Scene } from "../scene";
import { IMPORT_READERS } from "./bundles";

/** By the start of the page's path, the first that fits. A page that none fits has no rule. */
const ADMITTED: [RegExp, readonly Name[]][] = [
  [/^\/projects\/\[projectId\]/, MEMBERS],
  [/^\/imports\/\[importId\]/, IMPORT_READERS],
  [/^\/admin/, ADMIN],
  [/^\/($|account|notifications|(projects|imports)\/new)/, SIGNED_IN],
  [
    /^\/(calculator|help|sign-in|slow-down|provider\/\[visitId\]|(invite|reset-password|setup)\/\[token\])$/,
    PEOPLE,
  ],
];

export function ruleForPage(folder: string): Rule<Scene> | undefined {
  const [, admitted] = ADMITTED.find(([start]) => start.test(folder)) ?? [];
  const names = (scene: Scene) =>
    Object.entries({ ...scene, number: "1", token: "no-such-token", visitId: "no-such-visit" }).filter(
      ([name]) => folder.includes(`[${name}]`),
    );
  return admitted && [admitted, (scene) => Object.fromEntries(names(scene))];
}
