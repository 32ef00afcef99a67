import { readFileSync } from "node:fs";
import { catalogue, expect, headline, solve, test, visit } from "./site.js";

test("opens on the powers of two, answered, drawn and proved", async ({ page }) => {
  await page.goto("");
  await expect(page.locator("#rule")).toHaveValue("2^k");
  await expect(page.locator("#piles")).toHaveValue("10^150");
  await expect(headline(page)).toHaveText("The first player wins: take 1");
  await expect(page.locator("#pattern .losing small")).toHaveText(Array.from({ length: 40 }, (_, i) => `${3 * i}`));
  await expect(page.locator("#proof")).toContainText("No power of two is a multiple of 3");
  await expect(page.locator("#proof p", { hasText: "first winning move" })).toHaveText("The first winning move:");
});

test("each example with piles is a click away", async ({ page }) => {
  const featured = (await catalogue(page)).filter(({ piles }) => piles);
  expect(featured.length).toBeGreaterThan(2);
  await expect(page.locator("nav a")).toHaveCount(featured.length);
  for (const [index, { rule, piles }] of featured.entries()) {
    await page.locator("nav a").nth(index).click();
    await expect(page.locator("#rule")).toHaveValue(rule);
    await expect(page.locator("#piles")).toHaveValue(piles);
    await expect(headline(page), rule).toContainText("player wins");
  }
});

test("the help lists the library's catalogue, and each rule in it is a rule", async ({ page }) => {
  const header = readFileSync(new URL("../../src/base/catalogue.h", import.meta.url), "utf8");
  const rules = Array.from(header.matchAll(/^ +\{"([^"]+)"/gm), ([, rule]) => rule);
  expect(rules.length).toBeGreaterThan(5);
  await page.goto("");
  await expect(page.locator("dt")).toHaveText(rules);
  for (const rule of rules) {
    await solve(page, rule, "3 4");
    await expect(headline(page), rule).toContainText("player wins");
  }
});

test("solves what is typed, in either convention", async ({ page }) => {
  await page.goto("");
  await solve(page, "1..3", "4*10^500");
  await expect(headline(page)).toHaveText("The second player wins");
  await page.getByLabel("Misère").check();
  await expect(headline(page)).toHaveText("The first player wins: take 3");
});

test("a long move opens in full", async ({ page }) => {
  await visit(page, { rule: "nim", piles: "10^100 1" });
  await headline(page).getByRole("button").click();
  await expect(headline(page)).toHaveText(`The first player wins: take ${"9".repeat(100)} from pile 1`);
});

test("what isn't proved is undecided", async ({ page }) => {
  await visit(page, { rule: "squares", piles: "10^30" });
  await expect(headline(page)).toHaveText("Undecided");
  await expect(page.locator("#answer")).toContainText(/reaches only to about pile \d+\.$/m);
});

test("a searched game shows the first piles of its pattern", async ({ page }) => {
  await visit(page, { rule: "kayles", piles: "4", misere: "1" });
  await expect(page.locator("#pattern .losing small").nth(2)).toHaveText("9");
  await expect(page.locator("#pattern li").nth(4)).toHaveText("4 L");
});

test("a rule too long for the browser's stack says so, and the next is answered", async ({ page }) => {
  await visit(page, { rule: `n${"%7".repeat(1999)}==0: 1; else: 2`, piles: "3" });
  await expect(page.locator("#answer")).toContainText(/too long for a browser|first player wins: take 2/);
  await solve(page, `${"(".repeat(190)}1${")".repeat(190)}..n${"+1-1".repeat(150)}`, "5");
  await expect(headline(page)).toHaveText("The first player wins: take 5");
});

test("the address holds the question, and history walks through them", async ({ page, context }) => {
  await page.goto("");
  await solve(page, "n%2==0: 1; else: 1,2+1", "10^20+1");
  await page.getByLabel("Misère").check();
  await page.locator("#claim").fill("losing iff n % 2 == 1");
  await page.getByRole("button", { name: "Test" }).click();
  await expect(headline(page, "verdict")).toHaveText("Proved for every n");

  const friend = await context.newPage();
  await friend.goto(page.url());
  await expect(friend.locator("#rule")).toHaveValue("n%2==0: 1; else: 1,2+1");
  await expect(friend.locator("#piles")).toHaveValue("10^20+1");
  await expect(friend.getByLabel("Misère")).toBeChecked();
  await expect(headline(friend, "verdict")).toHaveText("Proved for every n");
  await expect(headline(friend)).toHaveText("The second player wins");

  await page.goBack();
  await page.goBack();
  await expect(page.getByLabel("Misère")).not.toBeChecked();
  await expect(headline(page)).toHaveText("The first player wins: take 1");
});

test("long work shows its progress, holds up nothing else, and stops", async ({ page }) => {
  await visit(page, { rule: "squares", piles: "10^9" });
  await expect(page.locator("#answer .busy")).toContainText(/Working for \d+ s: [\d,]+ of [\d,]+/);
  await expect(page.locator("#proof h3")).toHaveText("The outcomes have no period");
  const workers = page.workers().length;
  await page.locator("#answer").getByRole("button", { name: "Stop" }).click();
  await expect(headline(page)).toHaveText("Stopped");
  await expect(page.locator("#answer .busy")).toBeHidden();
  await expect.poll(() => page.workers().length).toBe(workers - 1);
  await solve(page, "squares", "20");
  await expect(headline(page)).toHaveText("The second player wins");
});

test("a new question replaces long work", async ({ page }) => {
  await visit(page, { rule: "squares", piles: "10^9" });
  await expect(page.locator("#answer .busy")).toBeVisible();
  await solve(page, "1,2", "4");
  await expect(headline(page)).toHaveText("The first player wins: take 1");
  await expect(page.locator("#answer .busy")).toBeHidden();
});

test("refutes a claim, proves one, and leaves one undecided", async ({ page }) => {
  await visit(page, { rule: "2^k,3*10^20", piles: "5", claim: "losing iff n % 3 == 0" });
  await expect(headline(page, "verdict")).toHaveText("Refuted at n = 300000000000000000000");
  await visit(page, { rule: "2^k", piles: "5", claim: "losing iff digitsum(n) % 3 == 0" });
  await expect(headline(page, "verdict")).toHaveText("Proved for every n");
  await visit(page, { rule: "squares", piles: "5", claim: "value < 1000" });
  await expect(headline(page, "verdict")).toHaveText(/^Undecided: it holds for n up to \d+$/);
});
