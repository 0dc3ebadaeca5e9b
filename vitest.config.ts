import { defineConfig } from "vitest/config";

const common = {
  testTimeout: 60_000,
  hookTimeout: 60_000,
  // The projects load the same services, which the cache lets them compile once.
  experimental: { fsModuleCache: true },
  // Optimizing the embedded database's WebAssembly costs more than it saves in a test.
  execArgv: ["--liftoff-only"],
};
const resolve = { alias: { "@": `${import.meta.dirname}/apps/web/src` } };

export default defineConfig({
  test: {
    maxWorkers: "100%",
    // They start in order of name, which puts the longest files first.
    projects: [
      // Each request of these names its own database.
      {
        resolve,
        test: {
          ...common,
          name: "checks",
          include: ["apps/web/src/server/checks/*.test.ts"],
          isolate: false,
        },
      },
      // The web server keeps its settings and its connections in globals.
      { resolve, test: { ...common, name: "isolated", include: ["apps/web/src/server/*.test.ts"] } },
      // Loading the services and warming up the embedded database take seconds, so these files share processes.
      {
        resolve,
        test: {
          ...common,
          name: "shared",
          include: ["{apps,packages}/*/src/**/*.test.ts"],
          exclude: ["apps/web/src/server/**"],
          isolate: false,
        },
      },
    ],
  },
});
