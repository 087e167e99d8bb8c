import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

export const chromium =
  process.env.CHROMIUM ??
  execSync("command -v chromium || command -v chromium-browser || command -v google-chrome")
    .toString()
    .trim();

export default defineConfig({
  testDir: "browser",
  outputDir: "../target/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  reporter: "dot",
  use: { viewport: { width: 1280, height: 720 }, launchOptions: { executablePath: chromium } },
});
