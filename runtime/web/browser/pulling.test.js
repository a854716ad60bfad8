import { expect, expectPhase, test } from "./harness.js";

test.beforeEach(async ({ page, server }) => {
  server.run("grant Ash --currency wish 40");
  await server.signIn(page, "Ash");
  await page.getByRole("link", { name: "Banners" }).click();
  await page.waitForLoadState();
});

test("a ten-pull builds to its best prize, by transform and opacity alone", async ({ page, server }) => {
  await expect(page.locator(".hero time")).toHaveText(/\dm \d\ds/);
  await page.evaluate(() => {
    window.seen = { grades: new Set(), properties: new Set() };
    const look = () => {
      window.seen.grades.add(document.querySelector(".star")?.dataset.grade);
      for (const frame of document.getAnimations().flatMap((animation) => animation.effect.getKeyframes())) {
        for (const property of Object.keys(frame)) window.seen.properties.add(property);
      }
    };
    new MutationObserver(look).observe(document.body, { subtree: true, attributes: true, childList: true });
  });
  await page.getByRole("button", { name: "Pull ×10" }).click();
  await expect(page.locator(".caption")).toHaveText("Alakazam Ultra");
  await expect(page.locator(".halo")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(page.locator(".caption")).toHaveText("Mewtwo Legendary");
  await expect(page.locator(".rays")).toBeVisible();
  await page.keyboard.press("Space");
  await expectPhase(page, "summary");

  const seen = await page.evaluate(() => Object.values(window.seen).map((set) => [...set].filter(Boolean)));
  expect(seen[0]).toEqual(["common", "rare", "ultra", "legendary"]);
  const timing = ["offset", "computedOffset", "easing", "composite"];
  expect(seen[1].filter((property) => !timing.includes(property)).sort()).toEqual(["opacity", "transform"]);

  const { pulls } = server.run("history Ash --kind pull").receipts[0];
  await expect(page.locator(".summary .name")).toHaveText(
    pulls.map(({ reward }) => reward.name ?? "Poke Ball ×5"),
  );
  const [ultra, legendary] = [5, 9].map((index) => page.locator(".summary .prize").nth(index));
  await expect(ultra.locator("dd")).toHaveText(Object.values(pulls[5].reward.ivs).map(String));
  await expect(legendary).toContainText("Lv. 50");
  await expect(legendary.locator(".perfect")).toHaveCount(6);

  await page.getByRole("button", { name: "Pull ×10 again" }).click();
  await page.getByRole("button", { name: "Skip" }).click();
  await page.getByRole("button", { name: "Close" }).click();
  await expect(page.locator("[data-balance=wish]")).toHaveText("20");
});

test("a changed price is asked about before anything is charged", async ({ page, server }) => {
  const pull = page.locator("#pull-10");
  server.replace("config/banners/storm.ron", "amount: 1", "amount: 3");
  await expect(pull).toContainText("30");
  await pull.click();
  const question = page.getByRole("dialog", { name: "The price or the odds have changed" });
  await question.getByRole("button", { name: "Cancel" }).click();
  await expect(page.locator("body")).not.toHaveAttribute("aria-busy");
  expect(server.run("player Ash").balances.wish).toBe(40);

  await pull.click();
  await question.getByRole("button", { name: "Pull ×10 for 30 Wishes" }).click();
  await page.getByRole("button", { name: "Skip" }).click();
  await expect(page.locator(".stage").getByRole("button")).toHaveText(["Close"]);
  expect(server.run("player Ash").balances.wish).toBe(10);
});

test("open pages follow reloads, grants and closings", async ({ page, server }) => {
  server.replace("config/banners/storm.ron", '"Storm"', '"Tempest"');
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tempest");
  server.run("grant Ash --currency wish 2");
  await expect(page.locator("[data-balance=wish]")).toHaveText("42");

  await page.getByRole("link", { name: "Prizes and rates" }).click();
  await page.waitForLoadState();
  await page.getByRole("slider").fill("10");
  await expect(page.locator("figcaption")).toHaveText("For you: 100% by pull 10");
  server.replace("config/gacha.ron", '"12%"', '"34%"');
  await expect(page.locator("#terms").getByRole("row", { name: "Rare" })).toContainText("34%");

  await page.getByRole("link", { name: "To the banner" }).click();
  await expect(page.locator("#pull-1")).toBeVisible();
  server.run("banner stop storm --force");
  await expect(page.locator("#pull-1")).toHaveCount(0);
});

test("history is filtered, exported and watched again", async ({ page, server }) => {
  server.run("pull storm -n 9 --player Ash");
  server.run("pull storm --player Ash");
  await page.getByRole("link", { name: "History" }).click();
  await expect(page.locator(".ledger > li")).toHaveCount(3);
  await page.getByLabel("Rarity").selectOption("Legendary");
  await page.getByRole("button", { name: "Filter" }).click();
  await expect(page.locator(".ledger > li")).toHaveText([/1 pull · Storm.*Mewtwo/s]);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export CSV" }).click();
  const rows = (await (await (await download).createReadStream()).toArray()).join("").trim().split("\n");
  expect(rows.slice(1)).toEqual([
    expect.stringMatching(/,pull,Storm,legendary,Mewtwo,,,true,50,\w+(,31){6},1 wish,{7}$/),
  ]);

  await page.getByRole("link", { name: "1 pull · Storm" }).click();
  await page.waitForLoadState();
  await page.getByRole("button", { name: "Watch again" }).click();
  await expect(page.locator(".caption")).toHaveText("Mewtwo Legendary");
  expect(server.run("player Ash").balances.wish).toBe(30);
});
