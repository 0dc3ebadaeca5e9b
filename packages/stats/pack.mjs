// The workspace imports this package's sources. A tarball needs JavaScript, types, and a manifest that names them.
// `prepack` builds those and sets the manifest aside, and `postpack` puts it back.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const SET_ASIDE = "package.json.orig";
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** Node wants each relative import to name a file. */
function completeImports(path) {
  const complete = (target) =>
    existsSync(join(dirname(path), `${target}.js`)) ? `${target}.js` : `${target}/index.js`;
  const text = readFileSync(path, "utf8");
  writeFileSync(path, text.replace(/(?<=(?:from |import\(?)")\.[^"]*(?=")/g, complete));
}

function build() {
  const run = (words, cwd) => execFileSync(process.execPath, words, { cwd, stdio: ["ignore", 2, 2] });
  run(["scripts/prepare.mjs", "stats"], "../..");
  rmSync("dist", { recursive: true, force: true });
  run(["../../node_modules/typescript/bin/tsc", "--project", "tsconfig.pack.json"]);
  for (const file of readdirSync("dist", { recursive: true }))
    if (/\.[jt]s$/.test(file)) completeImports(join("dist", file));
  cpSync("../../LICENSE", "LICENSE");
}

function writeManifest() {
  const { private: _private, scripts, devDependencies: _development, ...manifest } = readJson("package.json");
  renameSync("package.json", SET_ASIDE);
  const packed = {
    ...manifest,
    exports: mapValues(manifest.exports, (source) => source.replace(/^\.\/src(.*)\.ts$/, "./dist$1.js")),
    // From the releases that the figures were checked with.
    dependencies: mapValues(
      manifest.dependencies,
      (_, name) => `^${readJson(`node_modules/${name}/package.json`).version}`,
    ),
    scripts: { postpack: scripts.postpack },
  };
  writeFileSync("package.json", JSON.stringify(packed, null, 2));
}

if (process.env.npm_lifecycle_event === "postpack") {
  renameSync(SET_ASIDE, "package.json");
  rmSync("LICENSE");
} else {
  build();
  writeManifest();
}
