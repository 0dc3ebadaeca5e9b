import { anchorOf, findTerms } from "@priorwork/domain/glossary";
import { hasWords, wordsOf } from "@priorwork/domain/records";
import type { RouterOutputs } from "@/server/router";
import { projectPath, targetPath } from "../shell/paths";

type Answer = RouterOutputs["projects"]["search"];
export type Found = { title: string; detail: string; href: string };

const MOST_TERMS = 4;

const OWN_SCREENS = Object.entries({
  Home: "/",
  Calculator: "/calculator",
  "Quick start": "/projects/new/quick",
  "New project": "/projects/new",
  Glossary: "/help",
  Account: "/account",
}).map(([title, href]) => ({ title, detail: "", href }));

function linked({ projectId, targetId, page, ...words }: Answer["projects"][number]): Found {
  const inProject = page ? `${projectPath(projectId)}/${page}` : projectPath(projectId);
  return { ...words, href: targetId ? targetPath({ projectId, targetId }, page) : inProject };
}

/** The server's hits with the browser's own, by kind. */
export function groupsOf(find: string, answer?: Answer): [kind: string, found: Found[]][] {
  const words = wordsOf(find);
  const hits = (kind: Exclude<keyof Answer, "isPartial">) => answer?.[kind].map(linked) ?? [];
  return Object.entries({
    Projects: hits("projects"),
    Screens: [...hits("screens"), ...OWN_SCREENS.filter(({ title }) => hasWords(words, title))],
    Targets: hits("targets"),
    Sources: hits("sources"),
    Versions: hits("versions"),
    Discussion: hits("threads"),
    Glossary: findTerms(words)
      .slice(0, MOST_TERMS)
      .map((term) => ({ title: term.name, detail: term.meaning, href: `/help#${anchorOf(term)}` })),
  }).filter(([, found]) => found.length > 0);
}
