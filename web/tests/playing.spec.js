import { expect, headline, test, visit } from "./site.js";

const sizes = (page) => page.locator("#board .size");
const press = (page, name) => page.locator("#match").getByRole("button", { name, exact: true }).click();

test("best play beats the solver", async ({ page }) => {
  await visit(page, { rule: "1..3", piles: "9" });
  await press(page, "You start");
  for (let pile = 9; pile > 0; ) {
    await expect(sizes(page)).toHaveText(`Pile: ${pile}`);
    await press(page, "Hint");
    await expect(page.locator("#match .result")).toHaveText(`Hint: take ${pile % 4}.`);
    await press(page, `Take ${pile % 4}`);
    await expect(sizes(page)).not.toHaveText(`Pile: ${pile}`);
    pile = Number((await sizes(page).innerText()).replace("Pile: ", ""));
  }
  await expect(headline(page, "match")).toHaveText("The solver has no move, so you win");
});

test("the solver wins where it can, and an illegal move changes nothing", async ({ page }) => {
  await visit(page, { rule: "2^k", piles: "7" });
  await press(page, "Solver starts");
  await expect(sizes(page)).toHaveText("Pile: 6");
  await page.locator("#take").fill("3");
  await press(page, "Move");
  await expect(page.locator("#take")).toHaveAttribute("aria-invalid", "true");
  await expect(sizes(page)).toHaveText("Pile: 6");
  await press(page, "Take 4");
  await expect(headline(page, "match")).toHaveText("You have no move, so the solver wins");
  await expect(page.locator("#move")).toBeHidden();
});

test("in misère play the last mover loses", async ({ page }) => {
  await visit(page, { rule: "1,2", piles: "2", misere: "1" });
  await press(page, "You start");
  await press(page, "Take 1");
  await expect(headline(page, "match")).toHaveText("You have no move, so you win");
});

test("a move may split a pile, or take from both", async ({ page }) => {
  await visit(page, { rule: "kayles", piles: "5" });
  await press(page, "You start");
  await page.locator("#take").fill("1");
  await page.locator("#split").fill("2");
  await press(page, "Move");
  await expect(page.locator("#match .result")).toContainText("The solver's move: take");
  await press(page, "Hint");
  await expect(page.locator("#match .result")).toContainText("Hint: take");

  await visit(page, { rule: "wythoff", piles: "4 4" });
  await press(page, "You start");
  await page.locator("#take").fill("4");
  await page.locator("#from").selectOption("both");
  await press(page, "Move");
  await expect(headline(page, "match")).toHaveText("The solver has no move, so you win");
});

test("the moves on offer follow the last one", async ({ page }) => {
  await visit(page, { rule: "fibonacci-nim", piles: "20" });
  await press(page, "Solver starts");
  await expect(sizes(page)).toHaveText("Pile: 18");
  await expect(page.locator("#board button")).toHaveText(["Take 1", "Take 2", "Take 3", "Take 4"]);
});

/** The second press comes after the solver's reply, as it does on a fast machine. */
for (const [name, pressTwice] of Object.entries({
  "a double click": async (page, reply) => {
    await page.getByRole("button", { name: "Take 1" }).hover();
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      if (clickCount === 1) await reply();
    }
  },
  "a held key": async (page, reply) => {
    await page.getByRole("button", { name: "Take 1" }).focus();
    await page.keyboard.down("Enter");
    await reply();
    await page.keyboard.down("Enter");
  },
}))
  test(`${name} plays one move`, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 2000 });
    await visit(page, { rule: "1..3", piles: "20" });
    await expect(page.locator("#proof details")).toBeVisible();
    await press(page, "You start");
    await page.evaluate(() => {
      window.presses = 0;
      document.querySelector("#board").addEventListener("click", () => window.presses++);
    });
    await pressTwice(page, () => expect(sizes(page)).toHaveText("Pile: 16"));
    expect(await page.evaluate(() => window.presses)).toBe(1);
    await expect(sizes(page)).toHaveText("Pile: 16");
  });

test("a match starts from what is typed, solved or not", async ({ page }) => {
  await visit(page, { rule: "1..3", piles: "9" });
  await page.locator("#rule").fill("2,5");
  await page.locator("#piles").fill("14 6");
  await press(page, "You start");
  await expect(sizes(page)).toHaveText(["Pile 1: 14", "Pile 2: 6"]);
  await expect(page.locator("#board button")).toHaveText(["Take 2", "Take 5", "Take 2", "Take 5"]);
  await page.locator("#piles").fill("30");
  await page.locator("#start-piles").fill("9");
  await press(page, "Solver starts");
  await expect(sizes(page)).toHaveText("Pile: 7");
});
