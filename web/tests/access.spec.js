import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { expect, headline, siteDirectory, test, visit } from "./site.js";

test("the whole is under 1 MB, compressed", () => {
  const sizes = readdirSync(siteDirectory).map((name) => gzipSync(readFileSync(`${siteDirectory}/${name}`)).length);
  expect(sizes.reduce((total, size) => total + size)).toBeLessThan(1e6);
});

test("works by keyboard alone", async ({ page }) => {
  await page.goto("");
  for (const text of ["1..4", "3"]) {
    await page.keyboard.press("Tab");
    await page.keyboard.type(text);
  }
  await page.keyboard.press("Enter");
  await expect(headline(page)).toHaveText("The first player wins: take 3");
  const tabTo = async (name) => {
    const target = page.getByRole("button", { name });
    await expect(target).toBeVisible();
    while (!(await target.evaluate((button) => button === document.activeElement))) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  };
  await tabTo("You start");
  await tabTo("Take 3");
  await expect(headline(page, "match")).toHaveText("The solver has no move, so you win");
});

test("a choice fits a phone, and passes axe", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await page.goto(`#rule=nim&piles=10%5E150+${"7".repeat(60)}`);
  await expect(page.locator(".doubt button")).toHaveCount(2);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

for (const [width, colorScheme, rule, piles] of [
  [320, "light", "kayles", "11 4"],
  [320, "dark", "euclid", "10^100 7^80"],
  [1280, "dark", "1..10^30", "10^100 10^99"],
  [1280, "light", "1,4,10", "50"],
])
  test(`fits ${width} pixels, and passes axe, in ${colorScheme} colours`, async ({ page }) => {
    await page.setViewportSize({ width, height: 700 });
    await page.emulateMedia({ colorScheme });
    await visit(page, { rule, piles, claim: "value == 0 +" });
    await page.getByText("How to write a rule").click();
    await page.getByRole("button", { name: "Solver starts" }).click();
    for (const part of ["#answer .headline", "#proof p", "#board .pile"])
      await expect(page.locator(part).first()).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });
