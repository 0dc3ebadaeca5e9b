import { defineConfig } from "prisma/config";

// Generating the client never runs the schema engine, yet downloads it unless this names an existing file.
process.env.PRISMA_SCHEMA_ENGINE_BINARY = process.execPath;
// No usage report or update check.
process.env.CHECKPOINT_DISABLE = "1";

export default defineConfig({ schema: "../../prisma/schema" });
