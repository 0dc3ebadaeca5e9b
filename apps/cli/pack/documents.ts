// What packages/report reads from its own folder as it renders.
import { cpSync, existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { copyPackage } from "./vendor";

const REPORT = "packages/report";
const MODULES = join(REPORT, "node_modules");

const sources = readdirSync(join(REPORT, "src"), { recursive: true, encoding: "utf8" });

/** The strings that the report's sources give to this function of installed.ts. */
const askedOf = (name: string) =>
  sources
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => [
      ...readFileSync(join(REPORT, "src", file), "utf8").matchAll(new RegExp(`${name}\\("(.+?)"\\)`, "g")),
    ])
    .map(([, path = ""]) => path);

const packageOf = (path: string) => path.split("/", path.startsWith("@") ? 2 : 1).join("/");

/** The modules that it loads: each one's package, that package's real folder, and the file. */
export const documentModules = () =>
  askedOf("requireInstalled").map((path) => ({
    name: packageOf(path),
    source: realpathSync(join(MODULES, packageOf(path))),
    entry: createRequire(resolve(MODULES)).resolve(path),
  }));

/** Regular and bold, as WOFF, in the subsets that unicode.json names: a tenth of what Fontsource ships. */
function filesOfTypeface(typeface: string, source: string): string[] {
  const subsets = Object.keys(JSON.parse(readFileSync(join(source, "unicode.json"), "utf8")));
  const cuts = ["400-normal", "700-normal", "400-italic", "700-italic"];
  const names = subsets.flatMap((subset) => cuts.map((cut) => `${subset.replace(/[[\]]/g, "")}-${cut}.woff`));
  // The page embeds the mathematical one as WOFF2.
  const files = [...names, "latin-400-normal.woff2"].map((name) => `files/${typeface}-${name}`);
  return ["unicode.json", ...files.filter((file) => existsSync(join(source, file)))];
}

export function copyDocumentFiles(stage: string): void {
  for (const typeface of readdirSync(join(MODULES, "@fontsource"))) {
    const source = join(MODULES, "@fontsource", typeface);
    copyPackage(source, join(stage, source), filesOfTypeface(typeface, source));
  }
  for (const path of askedOf("readInstalled")) {
    const name = packageOf(path);
    copyPackage(join(MODULES, name), join(stage, MODULES, name), [path.slice(name.length)]);
  }
  for (const sheet of sources.filter((file) => file.endsWith(".css"))) {
    cpSync(join(REPORT, "src", sheet), join(stage, REPORT, "src", sheet));
  }
}
