import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

// By way of the root: this file and the command's bundle, in apps/cli/dist, are equally far from it.
const HERE = dirname(fileURLToPath(import.meta.url));
const FOLDER = join(/* turbopackIgnore: true */ HERE, "../../../packages/report/node_modules");

/** A file of one of this package's dependencies, which no bundler carries along. */
export const readInstalled = (path: string): Buffer =>
  readFileSync(/* turbopackIgnore: true */ join(/* turbopackIgnore: true */ FOLDER, path));

/** For a dependency that reads files from beside itself, and so cannot be bundled. */
export const requireInstalled = createRequire(FOLDER);
