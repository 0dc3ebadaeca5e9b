import { readdir, readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { startInMemory } from "../in-memory";
import { MIGRATIONS_FOLDER, MIGRATIONS_TABLE } from "../migrate";
import { withClient } from "../with-client";
import { catalogAdapter } from "./catalog-adapter";

const SCHEMA_FOLDER = join(MIGRATIONS_FOLDER, "../schema");

/** The schema's files as one text. */
export async function readSchema(): Promise<string> {
  const names = (await readdir(SCHEMA_FOLDER)).filter((name) => name.endsWith(".prisma")).sort();
  return (await Promise.all(names.map((name) => readFile(join(SCHEMA_FOLDER, name), "utf8")))).join("\n");
}

// Node 20 cannot import WebAssembly, so the package's own entry point is of no use.
const engineFolder = dirname(createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm"));
const { instance } = await WebAssembly.instantiate(
  await readFile(join(engineFolder, "schema_engine_bg.wasm")),
  {
    "./schema_engine_bg.js": bindings,
  },
);
bindings.__wbg_set_wasm(instance.exports);
(instance.exports.__wbindgen_start as () => void)();

/** The SQL that takes a migrated database to `schema`, or null when they agree. Blind to triggers and checks. */
export async function missingSql(schema: string): Promise<string | null> {
  const files = [{ path: "schema.prisma", content: schema }];
  const database = await startInMemory();
  const { exitCode, stdout } = await withClient(database.url, async (client) => {
    const engine = await bindings.SchemaEngine.new(
      { datamodels: [["schema.prisma", schema]] },
      () => {},
      bindMigrationAwareSqlAdapterFactory(catalogAdapter(client)),
    );
    return engine.diff({
      from: { tag: "schemaDatasource", files, configDir: "." },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [`public.${MIGRATIONS_TABLE}`], externalEnums: [] },
    });
  }).finally(database.close);
  return exitCode === 0 ? null : stdout;
}
