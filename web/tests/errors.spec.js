import { expect, headline, solve, test, visit } from "./site.js";

test("a bad rule is marked at its place, and leaves no stale answer", async ({ page }) => {
  await page.goto("");
  await expect(headline(page)).toBeVisible();
  await solve(page, "1,2,,3", "5");
  await expect(page.locator("#rule")).toHaveAttribute("aria-invalid", "true");
  await expect(page.locator("#rule-error")).toContainText("Expected a number, not ','.");
  expect(await page.locator("#rule-error code").innerHTML()).toBe("1,2,<mark>,</mark>3");
  await expect(page.locator("#answer .result")).toHaveText("Mend the rule above first.");
  await expect(page.locator("#proof .result")).toBeEmpty();
  await solve(page, "1,2,3", "5");
  await expect(page.locator("#rule-error")).toBeEmpty();
  await expect(headline(page)).toHaveText("The first player wins: take 1");
});

test("the mark counts characters, not bytes", async ({ page }) => {
  await visit(page, { rule: "1,2", piles: "1\u00a0000\u00a0000 😀", claim: "losing iff n +* 2" });
  await expect(page.locator("#piles-error mark")).toHaveText("😀");
  await expect(page.locator("#claim-error mark")).toHaveText("*");
});

for (const [fields, place, ending] of [
  [{ rule: "1", piles: "1,000,000" }, "#piles-error", "leave them out, or put spaces between piles."],
  [{ rule: "1", piles: "10 +5" }, "#piles-error", "write an expression without spaces."],
  [{ rule: "1..last", piles: "5" }, "#answer .result", "else: '."],
  [{ rule: "wythoff", piles: "1 2", claim: "losing" }, "#claim-error", "can be solved or played."],
  [{ rule: "1,to n/2", piles: "10^18" }, "#answer .result", "which loses."],
])
  test(`no advice names the command: ${Object.values(fields).join(" ")}`, async ({ page }) => {
    await visit(page, fields);
    await expect.poll(async () => (await page.locator(place).innerText()).slice(-ending.length)).toBe(ending);
    await expect(page.locator("main")).not.toContainText(/--[a-z]|analyze/);
  });

test("a visitor's text stays text", async ({ page }) => {
  const markup = "<b>x</b>";
  for (const field of ["rule", "piles", "claim"]) {
    await visit(page, { rule: "1,2", piles: "5", [field]: markup });
    await expect(page.locator(`#${field}-error code`)).toHaveText(markup);
    await expect(page.locator("main b")).toHaveCount(0);
  }
});

test("an address can't hide part of its question", async ({ page }) => {
  await visit(page, { rule: "1,2\0,3", piles: "3" });
  await expect(page.locator("#rule")).toHaveAttribute("aria-invalid", "true");
  await visit(page, { rule: "nim", piles: "3\n3" });
  await expect(headline(page)).toHaveText("The second player wins");
});

test("says so when the solver doesn't load", async ({ context }) => {
  await context.route("**/takeaway.wasm", (route) => route.abort());
  const page = await context.newPage();
  await page.goto("");
  await expect(headline(page)).toHaveText("The solver failed");
});
