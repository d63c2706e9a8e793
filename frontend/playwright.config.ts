import { defineConfig } from "@playwright/test";
import { spawnSync } from "node:child_process";

// Where neither is installed, Playwright takes its own.
const installed = spawnSync("sh", ["-c", "command -v chromium || command -v google-chrome"]);

export default defineConfig({
  // They share one Home Assistant, and each leaves it as it found it.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  forbidOnly: true,
  use: {
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    serviceWorkers: "block",
    locale: "en-GB",
    timezoneId: "Asia/Kolkata", // never the home's
    launchOptions: {
      executablePath: installed.stdout.toString().trim() || undefined,
      args: ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    },
  },
  // Set HOME_ASSISTANT to the address of a running `python -m tests.browser.server` to reuse it.
  webServer: process.env.HOME_ASSISTANT
    ? undefined
    : {
        command: ".venv/bin/python -m tests.browser.server",
        cwd: "..",
        wait: { stdout: /Running at (?<home_assistant>\S+)/ },
        timeout: 400_000,
        gracefulShutdown: { signal: "SIGTERM", timeout: 30_000 },
      },
  projects: [
    { name: "tests", testMatch: "*.spec.ts" },
    { name: "screenshots", testMatch: "screenshots.ts" },
  ],
});
