import { mkdir, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { dependencies } from "../../package.json";

const { outputFiles } = await build({
  entryPoints: {
    priorwork: "src/priorwork.ts",
    "database-thread": "src/serve/database-thread.ts",
    "simulation-thread": "src/design/thread.ts",
    "worker-thread": "src/worker/thread.ts",
  },
  outdir: "dist",
  bundle: true,
  // Each subcommand is imported when it is called, so each becomes its own chunk.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  // These load native code, WebAssembly or other files from beside themselves.
  external: Object.keys(dependencies),
  // Bundled CommonJS packages still require Node's own modules.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
  logLevel: "warning",
  write: false,
});

// Only now, so that a build that fails leaves the last one.
await rm("dist", { recursive: true, force: true });
await mkdir("dist");
for (const { path, contents } of outputFiles) await writeFile(path, contents, { mode: 0o755 });
