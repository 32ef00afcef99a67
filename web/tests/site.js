// Serves the built page, and fails any test in which it throws or asks another host for anything.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";

export { expect };

export const siteDirectory = fileURLToPath(new URL("../../build-web/site", import.meta.url));

export const test = base.extend({
  origin: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from this pattern
    async ({}, use) => {
      const options = ["-u", "-m", "http.server", "0", "-b", "127.0.0.1", "-d", `${siteDirectory}/..`];
      const server = spawn("python3", options, { stdio: ["ignore", "pipe", "ignore"] });
      const [greeting] = await once(server.stdout, "data");
      await use(`http://127.0.0.1:${/port (\d+)/.exec(greeting)[1]}`);
      server.kill();
    },
    { scope: "worker" },
  ],
  // In a folder, as on GitHub Pages.
  baseURL: ({ origin }, use) => use(`${origin}/site/`),
  page: async ({ page, origin }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(origin) || faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

export function visit(page, fields) {
  return page.goto(`#${String(new URLSearchParams(fields)).replaceAll("+", "%20")}`);
}

export async function catalogue(page) {
  await page.goto("");
  return page.evaluate(async () => (await import("./catalogue.js")).default);
}

export function headline(page, section = "answer") {
  return page.locator(`#${section} .headline`);
}

export async function solve(page, rule, piles) {
  await page.locator("#rule").fill(rule);
  await page.locator("#piles").fill(piles);
  await page.getByRole("button", { name: "Solve", exact: true }).click();
}
