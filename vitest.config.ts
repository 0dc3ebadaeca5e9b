import { defineConfig } from "vitest/config";

const patience = { testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    maxWorkers: "100%",
    // They start in order of name, which puts the longest files first.
    projects: [
      // The web server keeps its settings and its connections in globals.
      {
        resolve: { alias: { "@": `${import.meta.dirname}/apps/web/src` } },
        test: { ...patience, name: "isolated", include: ["apps/web/src/**/*.test.ts"] },
      },
      // Loading the services and warming up the embedded database take seconds, so these files share processes.
      {
        test: {
          ...patience,
          name: "shared",
          include: ["{apps/!(web),packages/*}/src/**/*.test.ts"],
          isolate: false,
        },
      },
    ],
  },
});
