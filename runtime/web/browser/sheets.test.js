import { expect, expectAccessible, test } from "./harness.js";

const FOLDER = "data/demo/tcg/sets/twin";

test.use({
  files: {
    [`${FOLDER}/set.json`]: JSON.stringify({
      name: "Twin",
      total: 4,
      model_data_base: 9000,
      wrappers: ["sun", "moon"],
      price: { currency: "coin", amount: 10 },
      sheets: { reverse: { rarities: ["common"], print: "reverse" } },
      pack_slots: [
        { count: 2, rarities: { common: 1 } },
        { count: 1, sheets: { reverse: 1 } },
        { count: 1, rarities: { rare: 1 } },
      ],
    }),
    [`${FOLDER}/cards.csv`]:
      "number,name,rarity,wrappers\n1,Abra,common,\n2,Onix,common,\n3,Espeon,rare,sun\n4,Umbreon,rare,moon\n",
  },
});

test("the odds name a card's wrapper, and the shelf opens a pack in it", async ({ page, server }) => {
  server.run("grant Ash --pack twin 40");
  await server.signIn(page, "Ash");
  await page.setViewportSize({ width: 375, height: 800 });
  await page.goto("/sets/twin/odds");
  await expect(page.getByRole("row", { name: /Umbreon/ })).toContainText("1 Moon");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await expectAccessible(page);

  await page.goto("/packs");
  await expectAccessible(page);
  await page.getByRole("button", { name: /Moon ×/ }).click();
  const opened = () => server.run("history Ash --kind open").receipts.flatMap((receipt) => receipt.packs);
  await expect
    .poll(() => opened().map((pack) => [pack.wrapper, pack.cards[3].name]))
    .toEqual([["moon", "Umbreon"]]);

  await page.goto("/binder/demo:twin");
  await expect(page.locator(".pockets .reverse")).toHaveCount(1);
  await expect(page.locator(".prints")).toHaveText("Regular ×1Reverse Holo ×1");
  await expectAccessible(page);
});

test("foil lies where its print has it, and follows the pointer", async ({ page, server }) => {
  server.run("grant Ash --pack twin 1");
  server.run("open twin --player Ash");
  await server.signIn(page, "Ash");
  await page.goto("/binder/demo:twin");
  const foil = page.locator(".pockets .foil");
  await expect(foil).toHaveAttribute("data-area", "outside");
  const shift = () => foil.evaluate((it) => new DOMMatrix(getComputedStyle(it, "::after").transform).e);
  const card = page.locator(".pockets .reverse");
  await card.hover({ position: { x: 10, y: 30 } });
  await expect.poll(shift).toBeLessThan(-20);
  await card.hover({ position: { x: (await card.boundingBox()).width - 10, y: 30 } });
  await expect.poll(shift).toBeGreaterThan(20);
  await page.mouse.move(0, 0);
  await expect(card).not.toHaveClass(/lit/);
});
