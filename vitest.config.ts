import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  test: {
    // The install tests need the npm registry and some minutes, so `npm run test:install` runs them apart.
    include: [mode === "install" ? "test/install/*.test.ts" : "test/**/*.test.ts"],
    exclude: mode === "install" ? [] : ["test/install/**"],
    globalSetup: "test/browser/announce.ts",
    testTimeout: mode === "install" ? 900_000 : 120_000,
    hookTimeout: mode === "install" ? 900_000 : 120_000,
    env: {
      WRANGLER_SEND_METRICS: "false",
      WRANGLER_SEND_ERROR_REPORTS: "false",
      WRANGLER_HIDE_BANNER: "true",
      CLOUDFLARE_CF_FETCH_ENABLED: "false",
    },
  },
}));
