import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectPhase, test } from "./harness.js";

const plugin = (name) => [
  `plugins/${name}.wasm`,
  readFileSync(new URL(`../../../plugins/${name}.wasm`, import.meta.url)),
];
const STEPS = "config/banners/steps.ron";

test.use({
  reducedMotion: "reduce",
  files: {
    ...Object.fromEntries(["chosen_target", "step_up", "duplicate_bonus", "multi_price"].map(plugin)),
    [STEPS]: `(
    name: "Steps", kind: "permanent",
    tiers: [(id: "best", chance: 1, featured_chance: 0), (id: "rest")],
    pools: { "best": (featured: ["latias", "latios"], others: ["mew"]), "rest": (others: ["pidgey"]) },
    rules: [
        (plugin: "chosen_target", params: (misses: 2)),
        (plugin: "step_up", params: (steps: [(count: 3, amount: 1), (count: 3, amount: 2)]), may: ["price"]),
        (plugin: "duplicate_bonus", params: (currency: "coin", amount: 5), may: ["bonus"]),
    ],
)`,
  },
});

const wishes = (server) => server.run("player Ash").balances.wish;

async function visitSteps(page, server) {
  server.run("grant Ash --currency wish 20");
  await server.signIn(page, "Ash");
  await page.goto("/banners/steps");
}

test("a player chooses a target, and pulls through the steps at each one's price", async ({
  page,
  server,
}) => {
  await page.setViewportSize({ width: 375, height: 800 });
  await visitSteps(page, server);
  await page.getByRole("button", { name: "Latias" }).click();
  await expect(page.getByRole("button", { name: "Latias" })).toHaveAttribute("aria-pressed", "true");
  await page.getByRole("button", { name: "Latios" }).click();
  await expect(page.locator("#question")).toContainText("Your progress towards Latias may be lost.");
  await page.getByRole("button", { name: "Choose Latios" }).click();
  await expect(page.getByRole("button", { name: "Latios", pressed: true })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("button", { name: "Pull ×3 for 1 Wish" }).click();
  await expectPhase(page, "summary");
  await expect(page.locator(".stage")).toContainText("Duplicate Bonus added 5 Coins.");
  await page.getByRole("button", { name: "Pull ×3 again for 2 Wishes" }).click();
  await expect.poll(() => wishes(server)).toBe(17);
  expect(server.run("history Ash --kind choose").receipts.map(({ value }) => value)).toEqual([
    "latios",
    "latias",
  ]);

  await page.goto("/banners/steps/odds");
  await page.locator("#prize").selectOption("Latios");
  await page.getByRole("button", { name: "Show" }).click();
  await expect(page.locator("#wait")).toContainText("×3 at a time, that costs about 1 Wish on average.");
  await expectAccessible(page);
});

test("a price that rose elsewhere is asked about before it is charged", async ({ page, server }) => {
  await visitSteps(page, server);
  server.run("pull steps --player Ash -n 3");
  await page.getByRole("button", { name: "Pull ×3 for 2 Wishes" }).click();
  await expect(page.getByRole("row", { name: /Price/ })).toHaveText("Price of 31 Wish2 Wishes");
  expect(wishes(server)).toBe(19);
  await page.locator("#question-yes").click();
  await expect.poll(() => wishes(server)).toBe(17);
});

test("a set with a bundle price sells the sizes on offer", async ({ page, server }) => {
  server.run('plugin add multi_price --set mini --params {"count":5,"amount":200} --may price');
  server.run("grant Ash --currency coin 450");
  await server.signIn(page, "Ash");
  await page.goto("/packs");
  await expect(page.getByRole("button", { name: /Buy 10 .*500 Coins/ })).toBeDisabled();
  await expectAccessible(page);
  await page.getByRole("button", { name: /Buy 5 .*200 Coins/ }).click();
  await expect.poll(() => server.run("player Ash").balances.coin).toBe(250);
});

test("the editor adds, orders and configures rules from their schemas", async ({ page, server }) => {
  await server.signIn(page, "Oak --admin");
  await page.goto("/admin/banners/steps");
  await page.getByRole("button", { name: "Add a rule" }).click();
  await page.getByRole("button", { name: "+ multi_price" }).click();
  const added = page.getByRole("group", { name: /: multi_price/ });
  await expect(page.locator("#review")).toContainText("needs `count`");
  await added.getByLabel("Count").fill("10");
  await added.getByLabel("Amount").fill("8");
  await expect(page.locator("#verdict")).toHaveText("1 to mend");
  await added.getByLabel("Set the price (it needs this)").check();
  await page.getByRole("button", { name: "Earlier: multi_price" }).click();
  await page.getByRole("button", { name: "Remove: chosen_target" }).click();
  await page.getByRole("group", { name: "Steps · 2" }).getByLabel("Tier").selectOption("best");
  await expectAccessible(page);
  await page.locator("#save").click();
  await expect
    .poll(() => server.run("quote --banner steps").rules.map((rule) => rule.plugin))
    .toEqual(["step_up", "multi_price", "duplicate_bonus"]);
  expect(server.read(STEPS)).toMatch(/amount: 2,\s*tier: "best"/);
});
