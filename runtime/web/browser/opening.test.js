import { expect, expectPhase, test } from "./harness.js";

const open = (page) => page.getByRole("button", { name: "Open a pack of Mini" }).click();
const openings = (server) => server.run("history Ash --kind open").receipts;

/** Checks each card against the ledger as it turns, and leaves it by the next of `moves`. */
async function turnEveryCard(page, server, moves) {
  const { cards } = openings(server)[0].packs[0];
  expect(cards.map((card) => card.rarity)).toEqual(["common", "common", "common", "common", "rare_holo"]);
  for (const [index, card] of cards.entries()) {
    await expect(page.locator(".caption b")).toHaveText(card.name);
    await expect(page.locator(".counter")).toHaveText(index === 4 ? "Last card" : `${4 - index} left`);
    await expect(page.locator(".turner:not(.up)")).toHaveCount(4 - index);
    await expect(page.locator(".rays")).toHaveCount(card.holo ? 1 : 0);
    await moves[index]();
  }
  await expectPhase(page, "summary");
  await expect(page.locator(".summary .card")).toHaveCount(5);
}

async function drag(page, pixels) {
  await page.mouse.move(640, 350);
  await page.mouse.down();
  await page.mouse.move(640 + pixels, 350, { steps: 3 });
  await page.mouse.up();
}

/** Counts the tones that the page plays. */
async function listen(page) {
  await page.evaluate(() => {
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.tones += 1;
      start.call(this, when);
    };
  });
  return () => page.evaluate(() => window.tones);
}

test.beforeEach(async ({ page, server }) => {
  server.run("grant Ash --pack mini 2");
  await server.signIn(page, "Ash");
});

test("a pack is opened by mouse, and is in the ledger before it is torn", async ({ page, server }) => {
  const tones = await listen(page);
  await open(page);
  await expectPhase(page, "sealed");
  expect(server.run("player Ash").packs).toEqual({ "demo:mini": 1 });
  const click = () => page.mouse.click(640, 350);
  await click();
  const hesitate = async () => {
    await drag(page, 30);
    await expect(page.locator(".counter")).toHaveText("1 left");
    expect(await tones()).toBe(0);
    await click();
  };
  await turnEveryCard(page, server, [click, () => drag(page, 200), () => drag(page, -200), hesitate, click]);
  expect(await tones()).toBeGreaterThan(5);
  await expect(async () => {
    await page.mouse.click(20, 20);
    await expect(page.locator(".stage")).toHaveCount(0, { timeout: 200 });
  }).toPass();
  await expect(page.locator(".collected")).toHaveText("5 / 6 collected");
});

test("a pack is opened by keyboard", async ({ page, server }) => {
  const button = page.getByRole("button", { name: "Open a pack of Mini" });
  await button.press("Enter");
  await expectPhase(page, "sealed");
  await page.keyboard.press("Space");
  const moves = ["Enter", "d", "ArrowRight", "Space", "Space"].map((key) => () => page.keyboard.press(key));
  await turnEveryCard(page, server, moves);
  await page.keyboard.press("Escape");
  await expect(page.locator(".stock")).toHaveText("×1 sealed");
  await expect(button).toBeFocused();
  expect(openings(server)).toHaveLength(1);
});

test("a reload in mid-animation shows the same cards, and charges once", async ({ page, server }) => {
  await open(page);
  await expectPhase(page, "sealed");
  await page.keyboard.press("Space");
  await expectPhase(page, "card");
  await page.reload();
  await expectPhase(page, "summary");
  const shown = await page
    .locator(".summary .card")
    .evaluateAll((cards) => cards.map((card) => card.dataset.name));
  expect(openings(server).map(({ packs }) => packs[0].cards.map((card) => card.name))).toEqual([shown]);
  await page.getByRole("button", { name: "Close" }).click();
  await expect(page.locator("body")).not.toHaveAttribute("aria-busy");
  await page.reload();
  await open(page);
  await expectPhase(page, "sealed");
  expect(openings(server)).toHaveLength(2);
});

test("a lost reply charges once, even across a reload", async ({ page, server }) => {
  await page.route("**/opens", async (route) => {
    await route.fetch();
    await route.abort();
  });
  await page.route("**/session/receipts/*", (route) => route.abort());
  await open(page);
  await expect(page.locator("#toasts")).toContainText("no answer yet");
  await page.goto("about:blank");
  await page.unrouteAll();
  await page.goto("/packs");
  await expectPhase(page, "sealed");
  expect(openings(server)).toHaveLength(1);
});

test("a player turns animation and sound off, and that is remembered", async ({ page }) => {
  await page.getByRole("button", { name: "Account and settings" }).click();
  await page.getByRole("switch", { name: "Animation" }).uncheck();
  await page.getByRole("switch", { name: "Sound" }).uncheck();
  await page.reload();
  const tones = await listen(page);
  await open(page);
  await expectPhase(page, "summary");
  expect([await tones(), await page.evaluate(() => document.getAnimations().length)]).toEqual([0, 0]);
});

test("reduced motion goes straight to the summary", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.getByRole("button", { name: "Open 2" }).click();
  await expect(page.locator(".summary .card")).toHaveCount(10);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test.describe("where the owner has turned animation off", () => {
  test.use({ files: { "config/cobblemontcg-client.toml": "[packOpening]\nanimation = false\n" } });

  test("that is only the default", async ({ page }) => {
    await open(page);
    await page.getByRole("button", { name: "Close" }).click();
    await page.getByRole("button", { name: "Account and settings" }).click();
    await page.getByRole("switch", { name: "Animation" }).check();
    await page.keyboard.press("Escape");
    await expect(page.locator("body")).not.toHaveAttribute("aria-busy");
    await open(page);
    await expectPhase(page, "sealed");
  });
});

test("the daily gift buys a pack", async ({ page, server }) => {
  const buy = page.getByRole("button", { name: /Buy/ });
  await expect(buy).toBeDisabled();
  await page.getByRole("button", { name: "Daily gift" }).click();
  await expect(page.locator("[data-balance=coin]")).toHaveText("50");
  await buy.click();
  await expect(page.locator(".stock")).toHaveText("×3 sealed");
  await expect(page.getByRole("button", { name: "Daily gift" })).toHaveCount(0);
  expect(server.run("player Ash").balances.coin ?? 0).toBe(0);
});
