// pnpm links packages together, and a tarball holds no links. This lays the files that run out as plain folders.
import { cpSync, existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join, relative } from "node:path";

const PACKAGE = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const PAPERS = /^(package\.json$|licen[cs]e|notice|copying)/i;

type Place = { source: string; folder: string; parent?: Place; children: Map<string, Place> };

/** Copies these files of a package, with its manifest and licence. */
export function copyPackage(source: string, folder: string, files: Iterable<string>): void {
  for (const file of [...files, ...readdirSync(source).filter((name) => PAPERS.test(name))]) {
    cpSync(join(source, file), join(folder, file), { recursive: true, dereference: true });
  }
}

/** Name and real folder of each dependency that is installed. pnpm puts them beside the package. */
function dependenciesOf(source: string): [string, string][] {
  const manifest = JSON.parse(readFileSync(join(source, "package.json"), "utf8"));
  const names = Object.keys({
    ...manifest.dependencies,
    ...manifest.optionalDependencies,
    ...manifest.peerDependencies,
  });
  const beside = source.slice(0, -manifest.name.length);
  return names
    .filter((name) => existsSync(join(beside, name)))
    .map((name) => [name, realpathSync(join(beside, name))]);
}

const seenFrom = (place: Place | undefined, name: string): Place | undefined =>
  place && (place.children.get(name) ?? seenFrom(place.parent, name));

type Order = {
  /** Each package that is asked for by name, and its real folder. */
  roots: [string, string][];
  /** The real paths of the files that can be loaded. */
  files: Iterable<string>;
  leftOut: string[];
};

/** Fills `folder`/node_modules. As with npm, a package goes at the top unless another version of it is there. */
export function vendor(folder: string, { roots, files, leftOut }: Order): void {
  const filesOf = new Map<string, string[]>();
  for (const file of files) {
    const source = PACKAGE.exec(file)?.[0];
    if (source && source !== file)
      filesOf.set(source, [...(filesOf.get(source) ?? []), relative(source, file)]);
  }

  const top: Place = { source: "", folder, children: new Map() };
  const places = [top];
  for (const place of places) {
    for (const [name, source] of place === top ? roots : dependenciesOf(place.source)) {
      const [needed, seen] = [filesOf.get(source), seenFrom(place, name)];
      if (!needed || leftOut.includes(name) || seen?.source === source) continue;
      const parent = seen ? place : top;
      const child = {
        source,
        folder: join(parent.folder, "node_modules", name),
        parent,
        children: new Map(),
      };
      parent.children.set(name, child);
      places.push(child);
      copyPackage(source, child.folder, needed);
    }
  }
}
