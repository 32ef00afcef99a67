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

const commandAdvice = /--[a-z]|analyze|parameter|mid-game|counted two|max-memory|longer one/;

for (const [fields, place, ending] of [
  [{ rule: "1..m", piles: "5" }, "#rule-error", "write a number in its place."],
  [{ rule: "1,2,k", piles: "5" }, "#rule-error", "write a number in its place."],
  [{ rule: "1..9 where take > k", piles: "5" }, "#rule-error", "write a number in its place."],
  [{ rule: "1,2", piles: "5", claim: "losing iff n % m == 0" }, "#claim-error", "write a number in its place."],
  [{ rule: "1..last", piles: "5" }, "#answer .result", "else: '."],
  [{ rule: "wythoff", piles: "1 2", claim: "losing iff x == m" }, "#claim-error", "write a number in its place."],
  [{ rule: "1,to n/2", piles: "10^18" }, "#answer .result", "which loses."],
  [{ rule: "squares", piles: "10^30" }, "#answer .result", /about pile \d+\.$/],
  [{ rule: "1", piles: "1 000 000" }, "#piles-error", /\w\.$/],
  [{ rule: "1", piles: "12,345,678" }, "#piles-error", /\w\.$/],
  [{ rule: "1", piles: "10^150 +7" }, "#piles-error", /\w\.$/],
])
  test(`no advice is for the command: ${Object.values(fields).join(" ")}`, async ({ page }) => {
    await visit(page, fields);
    await expect(page.locator(place)).toContainText(ending);
    expect(await page.locator("main").innerText()).not.toMatch(commandAdvice);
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

for (const file of ["takeaway.wasm", "takeaway.js", "worker.js"])
  for (const [fault, respond] of Object.entries({
    "is cut off": (route) => route.abort(),
    "is an error page": (route) => route.fulfill({ contentType: "text/html", body: "<p>Sign in" }),
  }))
    test(`says so when ${file} ${fault}, and tries again`, async ({ page, context }) => {
      await context.route(`**/${file}`, respond);
      await page.goto("");
      await expect(page.locator("#answer .result p")).toHaveText([
        "The solver failed",
        "Its files didn't load. Check the connection, and try again.",
      ]);
      await context.unrouteAll();
      await page.getByRole("button", { name: "Solve", exact: true }).click();
      await expect(headline(page)).toHaveText("The first player wins: take 1");
      await expect(page.locator("#proof h3")).toBeVisible();
    });
