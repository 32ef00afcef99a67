import { expect, headline, test, visit } from "./site.js";

const results = ["#answer .result", "#pattern .result", "#proof .result", "#verdict .result", "#board", "#move"];

async function expectFaded(page, faded) {
  for (const part of results)
    await expect(page.locator(part), part).toHaveCSS("opacity", faded.includes(part) ? "0.35" : "1");
}

test("a result fades while a field that it depends on differs", async ({ page }) => {
  const fields = { rule: "1,2", piles: "9", claim: "losing iff n % 3 == 0" };
  await visit(page, fields);
  await expect(headline(page, "verdict")).toHaveText("Proved for every n");
  for (const [name, text] of Object.entries(fields)) {
    await page.locator(`#${name}`).fill(`${text}+1`);
    await expectFaded(page, name === "claim" ? ["#verdict .result"] : results);
    await page.locator(`#${name}`).fill(text);
    await expectFaded(page, []);
  }
  await page.locator("#claim").fill("losing iff n % 3 == 1");
  await page.getByRole("button", { name: "Test" }).click();
  await expect(headline(page, "verdict")).toHaveText("Refuted at n = 0");
  await expectFaded(page, []);
  await page.getByLabel("Misère").check();
  await expect(headline(page, "verdict")).toHaveText("Proved for every n");
});

test("a match can't go on under an edited rule", async ({ page }) => {
  await visit(page, { rule: "1,2", piles: "9" });
  await page.getByRole("button", { name: "You start" }).click();
  const take = page.locator("#board button").first();
  await take.focus();
  await page.locator("#rule").fill("3,4");
  await take.focus();
  await expect(page.locator("#rule")).toBeFocused();
});
