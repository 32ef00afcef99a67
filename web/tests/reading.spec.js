import { expect, headline, solve, test, visit } from "./site.js";

const reading = (page) => page.locator("#answer .reading");
const choices = (page) => page.locator(".doubt button");

// Under 1..6 it loses as one pile, and wins as its lines.
const long = String(7n * (3n ** 10477n + 2n));
const wrap = (digits, width, end = "\n") => digits.match(new RegExp(`.{1,${width}}`, "g")).join(end);

async function paste(page, field, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.locator(field).selectText();
  await page.keyboard.press("ControlOrMeta+V");
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("says what was read", async ({ page }) => {
  for (const [rule, piles, words] of [
    ["3,4,7", "1000", "1 pile of 1,000. A move may take 3, 4 or 7."],
    ["nim", "3 5 4", "3 piles: 3, 5, 4. A move on pile 2 may take 1, 2, 3, 4 or 5."],
    ["2^k", "10^5000-1", "1 pile of 5,000 digits. A move may take 1, 2, 4, 8, 16, 32, 64, 128, …"],
    ["1,to n/2", "10^20", "1 pile of 21 digits. A move may take 1, and no other amount up to 1,000."],
    ["5000..", "0 10^30", "2 piles: 0, one of 31 digits. The first legal move: take 5000 from pile 2."],
    ["20", "1 2 3 4 5 6 7 8 9", "9 piles: 1, 2, 3, 4, 5, 6, 7, 8, … There is no legal move."],
    ["kayles", "11", "1 pile of 11. A move may take 1 or 2. The rule also has moves that split a pile."],
    ["wythoff", "2 1", "2 piles: 2, 1. A move on pile 1 may take 1 or 2. The rule also has moves on both piles."],
    ["(1,0),(2,1)", "4 4", "2 piles: 4, 4. The first legal move: move to (3, 4)."],
    ["squares", "10^30", "1 pile of 31 digits. A move may take 1, 4, 9, 16, 25, 36, 49, 64, …"],
  ]) {
    await visit(page, { rule, piles });
    await expect(reading(page)).toHaveText(`Read as ${words}`);
    await expect(headline(page)).toBeVisible();
    await expect(reading(page)).toBeVisible();
  }
});

for (const [choice, piles, winner] of [
  ["One pile of 5,000 digits", "1 pile of 5,000 digits", "second"],
  ["63 piles", "63 piles:", "first"],
])
  test(`a wrapped paste waits for a choice, which its link keeps: ${choice}`, async ({ page }) => {
    await visit(page, { rule: "1..6", piles: "5", claim: "n >= 0" });
    await paste(page, "#piles", `${wrap(long, 80)}\n`);
    await page.getByRole("button", { name: "You start" }).click();
    await expect(choices(page)).toHaveText(["One pile of 5,000 digits", "63 piles"]);
    await expect(page.locator(".headline, .pile")).toHaveCount(0);
    await page.getByRole("button", { name: choice }).click();
    await expect(headline(page)).toContainText(`The ${winner} player wins`);
    await page.reload();
    await expect(reading(page)).toContainText(piles);
  });

test("asks about each form of wrap, and about nothing else", async ({ page }) => {
  const digits = long.slice(0, 200);
  const one = "One pile of 200 digits";
  for (const [piles, labels] of [
    [wrap(digits, 60, "\r\n"), [one, "4 piles"]],
    [wrap(digits, 100, " "), [one, "2 piles"]],
    [wrap(digits, 5, " "), [one, "40 piles"]],
    [`n = ${wrap(`    ${digits}`, 70).trim()}+1`, [one, "3 piles"]],
    [`${wrap(digits.slice(0, 100), 40)}\n${wrap(digits.slice(100), 40)}`, [one, "2 piles", "6 piles"]],
    ["18446744073709551615 18446744073709551616", []],
    ["10^150 10^149", []],
    [`5 ${digits}`, []],
    ["11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32", []],
  ]) {
    await page.goto("about:blank");
    await visit(page, { rule: "1..6", piles });
    await expect(choices(page), piles).toHaveText(labels);
    await expect(headline(page)).toHaveCount(labels.length ? 0 : 1);
  }
});

test("asks about a wrapped rule, and about wrapped piles to play from", async ({ page }) => {
  await page.goto("");
  await solve(page, wrap("1".repeat(50), 30, " "), "10^20");
  await page.getByRole("button", { name: "One number of 50 digits" }).click();
  await expect(reading(page)).toContainText("There is no legal move.");
  await solve(page, "1..6", "5");
  await paste(page, "#start-piles", wrap(long, 80));
  await page.getByRole("button", { name: "You start" }).click();
  await page.getByRole("button", { name: "One pile" }).click();
  await expect(page.locator("#board .size")).toHaveText([/\(5000 digits\)$/]);
});

test("an edit withdraws the choices", async ({ page }) => {
  await visit(page, { rule: "1..6", piles: wrap(long, 80) });
  await expect(choices(page)).toHaveCount(2);
  await page.locator("#piles").fill("8");
  await expect(choices(page)).toHaveCount(0);
});

test("bc's wraps are joined, in a paste and in a link", async ({ page }) => {
  const piles = wrap(long, 68, "\\\n");
  await visit(page, { rule: "1..6", piles });
  await expect(reading(page)).toContainText("1 pile of 5,000 digits");
  await paste(page, "#piles", `${piles}\n3\n`);
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "2 piles" }).click();
  await expect(headline(page)).toHaveText("The first player wins: take 4 from pile 1");
  await paste(page, "#piles", `${piles}\n`);
  await page.keyboard.press("Enter");
  await expect(headline(page)).toHaveText("The second player wins");
});
