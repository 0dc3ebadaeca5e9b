// Run from the root, after a build. Fills dist/ with what the command needs, each part where it lies in the checkout.
// Of a dependency it takes only the files that can be loaded, at the lockfile's version and with its licence.
import { cpSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { nodeFileTrace } from "@vercel/nft";
import { dependencies } from "../../../package.json";
import { copyDocumentFiles, documentModules } from "./documents";
import { vendor } from "./vendor";

const STAGE = "dist";
const WEB = "apps/web/.next";
const NOT_SERVED =
  /^(cache|dev|diagnostics|node_modules|standalone|trace|trace-build|types)$|\.(map|nft\.json)$/;
/** npm installs these, for the user's platform. */
const INSTALLED = Object.keys(dependencies);

const listed = (folder: string) => readdirSync(folder, { recursive: true, encoding: "utf8" });

/** What Next found its server and each route to load. */
const tracedByNext = () =>
  ["next-server.js.nft.json", ...listed(join(WEB, "server")).map((file) => join("server", file))]
    .filter((file) => file.endsWith(".nft.json"))
    .flatMap((file) => {
      const { files }: { files: string[] } = JSON.parse(readFileSync(join(WEB, file), "utf8"));
      return files.map((path) => resolve(WEB, dirname(file), path));
    });

/** The server's chunks ask for each package that is not bundled by a name with a hash. */
const aliases = (): [string, string][] =>
  readdirSync(join(WEB, "node_modules"))
    .flatMap((name) =>
      name.startsWith("@")
        ? readdirSync(join(WEB, "node_modules", name)).map((inner) => `${name}/${inner}`)
        : name,
    )
    .map((alias) => [alias, realpathSync(join(WEB, "node_modules", alias))]);

const nameOf = (alias: string) => alias.replace(/-[\da-f]+$/, "");

rmSync(STAGE, { recursive: true, force: true });
for (const folder of ["apps/cli/dist", "prisma/migrations"])
  cpSync(folder, join(STAGE, folder), { recursive: true });
cpSync(WEB, join(STAGE, WEB), { recursive: true, filter: (path) => !NOT_SERVED.test(relative(WEB, path)) });
copyDocumentFiles(STAGE);

const modules = documentModules();
// Whether Node takes a package's "module-sync" export depends on its release, so both are kept.
const { fileList } = await nodeFileTrace(
  modules.map(({ entry }) => entry),
  { moduleSyncCatchall: true },
);
vendor(STAGE, {
  roots: [
    ["next", realpathSync("apps/web/node_modules/next")],
    ...aliases().filter(([alias]) => !INSTALLED.includes(nameOf(alias))),
    ...modules.map(({ name, source }): [string, string] => [name, source]),
  ],
  files: new Set([...tracedByNext(), ...fileList].map((file) => realpathSync(file))),
  // The app resizes no images.
  leftOut: [...INSTALLED, "sharp"],
});

for (const [alias] of aliases().filter(([alias]) => INSTALLED.includes(nameOf(alias)))) {
  const folder = join(STAGE, "node_modules", alias);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "index.js"), `module.exports = require("${nameOf(alias)}");\n`);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name: alias, main: "index.js" }));
}
