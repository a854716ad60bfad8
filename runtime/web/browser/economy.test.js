// The shop, the binder's deals and trades on a phone, and the owner's pages for them.

import { expect, expectAccessible, test } from "./harness.js";

const SHOP = "config/shop.ron";
const REWARDS = "data/demo/tcg/rewards/play.json";

const files = {
  "config/server.toml": 'pack.host = false\ncards.go_to = "binder"\n',
  [SHOP]: `// Ours.
(offers: {
    "starter": (name: "Starter", cost: [], limit: (count: 1, per: "ever"), gives: [(pack: "mini", count: 2)]),
    "deal": (name: "<b>Deal", cost: [(currency: "coin", amount: 30)], gives: [(card: "mini/3")]),
})`,
  [REWARDS]: '[{ "trigger": "cobblemontcg:capture", "set": "demo:mini", "chance": 0.05 }]',
};

const button = (page, name) => page.getByRole("button", { name });
const held = (server, player) =>
  (server.run(`player ${player}`).binder["demo:mini"] ?? []).map((card) => [card.number, card.count]);

async function save(page) {
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.locator("#verdict")).toHaveText("Nothing to save");
}

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, files });

test.beforeEach(({ server }) => {
  const dust =
    '"dust": { "currency": "dust", "rarities": { "common": { "sell": 10, "craft": 20 } } }, "total"';
  server.replace("data/demo/tcg/sets/mini/set.json", '"total"', dust);
  for (const gift of ["Ash --currency coin 100", "Ash --card mini/2 4", "Misty --card mini/1 1"]) {
    server.run(`grant ${gift}`);
  }
});

test("a double tap buys once, and a second tab's limit and price follow", async ({
  page,
  context,
  server,
}) => {
  await server.signIn(page, "Ash");
  const other = await context.newPage();
  for (const tab of [other, page]) await tab.goto("/shop");
  await page.bringToFront();
  await expect(page.locator("#earn")).toContainText("5%");
  await expectAccessible(page);
  await button(page, "Buy for 30 Coins · <b>Deal").dblclick();
  await expect(page.locator("#toasts")).toContainText("Onix");
  await button(page, "Get it free").click();
  await expect(button(page, "Get it free")).toBeDisabled();
  await other.bringToFront();
  await expect(button(other, "Get it free")).toBeDisabled();
  expect(server.run("player Ash")).toMatchObject({ balances: { coin: 70 }, packs: { "demo:mini": 2 } });

  server.replace(SHOP, "amount: 30", "amount: 80");
  await expect(button(other, "Buy for 80 Coins")).toBeDisabled();
});

test("a purchase whose reply is lost settles by itself", async ({ page, context, server }) => {
  await server.signIn(page, "Ash");
  await page.goto("/shop");
  const lose = async (lost) => {
    await lost.fetch();
    await context.setOffline(true);
    await lost.abort();
  };
  await page.route("**/offers", lose, { times: 1 });
  await button(page, "Buy for 30 Coins").click();
  await expect(page.locator("#toasts")).toContainText("no answer yet");
  await context.setOffline(false);
  await expect(page.locator("#toasts")).toContainText("Onix");
  expect(server.run("player Ash").balances.coin).toBe(70);
});

test("duplicates are sold, a missing card is made, and a card is taken out", async ({ page, server }) => {
  // Only a player who has joined the game can take items.
  const headers = { Authorization: `Bearer ${server.run("token create --role game").token}` };
  await page.request.put("/v1/players/069a79f444e94726a5befca90e38aaf5/name", {
    headers,
    data: { name: "Ash" },
  });
  await server.signIn(page, "Ash");
  await page.goto("/binder/demo:mini");
  await expect(button(page, "Sell duplicates (3) for 30 Dust")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Abra: 4 held" }).click();
  await button(page, "Sell one for 10 Dust").click();
  await expect(page.locator("main")).toContainText("3 held · 4 ever");
  await expectAccessible(page);
  await page.goto("/binder");
  await button(page, "Sell duplicates (2) for 20 Dust").click();
  await expect(page.locator("#toasts")).toContainText("20 Dust");
  await page.goto("/binder/demo:mini/4");
  await button(page, "Make for 20 Dust").click();
  await button(page, "Take one into the game").click();
  await expect(page.locator("main")).toContainText("0 held · 1 ever");
  expect([held(server, "Ash"), server.run("player Ash").balances.dust]).toEqual([[[2, 1]], 10]);
});

test("a trade is offered on one phone and accepted on another", async ({ page, browser, server }) => {
  const misty = await (await browser.newContext({ baseURL: server.url })).newPage();
  await server.signIn(misty, "Misty");
  await misty.goto("/trades");
  await server.signIn(page, "Ash");
  await page.goto("/trades");
  await page.getByLabel("Offer a trade to").fill("misty");
  await button(page, "Pick cards").click();
  for (const card of ["Abra", "Charizard"]) await page.locator("#draft label", { hasText: card }).click();
  await expectAccessible(page);
  await page.locator("#send").click();
  await expect(page.locator("#question")).toContainText("Charizard");
  await button(page, "Send the offer").click();
  await expect(button(page, "Cancel the offer")).toBeVisible();

  await expect(misty.locator("#trades")).toContainText("An offer from Ash");
  await expect(misty.locator("#trades")).toContainText("Abra");
  await expectAccessible(misty);
  await button(misty, "Accept").click();
  await expect(page.locator("#trades")).toContainText("no open trades");
  expect([held(server, "Ash"), held(server, "Misty")]).toEqual([
    [
      [1, 1],
      [2, 3],
    ],
    [[2, 1]],
  ]);

  server.run("trade offer --player Ash --to Misty --give mini/2");
  await expect(page.locator("#trades")).toContainText("Your offer to Misty");
  await button(misty, "Decline").click();
  await expect(page.locator("#trades")).toContainText("no open trades");
  await misty.context().close();
});

test("the editor writes an offer with a bundle, a range and an enchanted item", async ({ page, server }) => {
  await server.signIn(page, "Oak --admin");
  await page.goto("/admin/shop");
  await page.getByLabel("Its id").fill("kit");
  await button(page, "Add an offer").click();
  await button(page, "Add to kit, Gives").click();
  const [prize, part] = [page.locator("#prize"), page.locator("#part")];
  await prize.getByLabel("Kind").selectOption("bundle");
  await prize.getByLabel("Name").fill("Arms");
  await button(prize, "Add to the bundle").click();
  await part.getByLabel("Kind").selectOption("item");
  await part.getByLabel("Item", { exact: true }).fill("diamond_sword");
  await part.getByLabel("How many").fill("1-2");
  await part.getByLabel("Components").fill('{"enchantments": {"sharpness": 5}}');
  await expectAccessible(page);
  for (const dialog of [part, prize]) await button(dialog, "Done").click();
  await expectAccessible(page);
  await save(page);
  expect(server.read(SHOP)).toMatch(/^\/\/ Ours\.\n.*sharpness/s);
  const [bundle] = server.run("shop list").offers[2].gives;
  expect(bundle).toMatchObject({ name: "Arms", bundle: [{ id: "minecraft:diamond_sword", count: [1, 2] }] });
});

test("the editor changes a reward rule, and writes a new file of them", async ({ page, server }) => {
  await server.signIn(page, "Oak --admin");
  await page.goto("/admin/rewards");
  await expectAccessible(page);
  await page.getByRole("link", { name: /^Edit/ }).click();
  await page.getByRole("combobox", { name: "For", exact: true }).selectOption("pullsmith:play_time");
  await expect(page.locator("#review")).toContainText("needs a condition");
  await page.getByLabel("Every so many minutes").fill("60");
  await expectAccessible(page);
  await save(page);
  expect(JSON.parse(server.read(REWARDS))[0].conditions).toEqual({ minutes_every: 60 });

  await page.goto("/admin/rewards");
  await page.getByRole("link", { name: "New file" }).click();
  await button(page, "Add a rule").click();
  await save(page);
  expect(server.run("rewards").rules.map((rule) => rule.trigger)).toContain("cobblemontcg:capture");
});

test("the dashboard has the figures of `stats`", async ({ page, server }) => {
  for (const step of ["grant Ash --currency wish 1234", "pull storm -n 10 --player Ash"]) server.run(step);
  await server.signIn(page, "Oak --admin");
  await page.goto("/admin/dashboard");
  await expect(page.locator("main")).toContainText("1,234");
  await expect(page.locator("main")).toContainText(/legendary/i);
  await expectAccessible(page);
});
