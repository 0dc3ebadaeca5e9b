// Every page in the web app's folder, so that a new one is measured without anyone remembering to list it.
import { readdirSync } from "node:fs";
import { basename, dirname } from "node:path";

export const PAGES = readdirSync(new URL("../../../web/src/app", import.meta.url), {
  recursive: true,
  encoding: "utf8",
})
  .filter((file) => basename(file) === "page.tsx")
  .map((file) => dirname(`/${file}`))
  .toSorted();

export type Names = Record<string, string | number>;

/** Fills the bracketed parts. A name such as `invite.token` holds only under that first folder. */
export const addressOf = (page: string, names: Names) =>
  page.replace(/\[(\w+)\]/g, (_, name: string) => {
    const value = names[`${page.split("/")[1]}.${name}`] ?? names[name];
    if (value === undefined) throw new Error(`The benchmark has no ${name} for ${page}.`);
    return String(value);
  });

export const PROJECT = "/projects/[projectId]";
export const TARGET = `${PROJECT}/targets/[targetId]`;

export const shortName = (page: string) => page.replace(TARGET, "target").replace(PROJECT, "project");

/** Once it has begun to stream a page, Next reports a fault or a refusal in the body and not in the status. */
export function demandWhole(page: string, body: string): void {
  if (/\\?"digest\\?":\\?"(?!NEXT_REDIRECT|\$undefined)|data-dgst="(?!NEXT_REDIRECT|BAILOUT)/.test(body)) {
    throw new Error(`${shortName(page)} was not rendered whole.`);
  }
}
