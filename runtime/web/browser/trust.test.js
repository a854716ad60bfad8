import { Hand, middleOf } from "./hands.js";
import { expect, expectAccessible, test } from "./harness.js";

test("staff replay a pull, refund it, correct a counter and audit the books", async ({ page, server }) => {
  await page.setViewportSize({ width: 375, height: 800 });
  server.replace("config/gacha.ron", "featured_chance: 1", "featured_chance: 1, guarantee: true");
  server.run("banner reload");
  server.run("grant Ash --currency wish 10");
  const { id } = server.run("pull storm -n 10 --player Ash");
  await server.signIn(page, "Oak --admin");
  await page.goto("/admin/players?player=Ash");
  await expect(page.locator("#luck")).toContainText("Ash: 1 Legendary win in 10 pulls");
  await page.getByRole("link", { name: `Receipt ${id}` }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("rolls the same again");
  await expect(page.locator("section", { hasText: "Pull 10" })).toContainText("Legendary100%");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Refund…" }).click();
  await expect(page.locator("#plan")).toContainText(/\+10 wish.*Cancelled:.*Mewtwo/s);
  await expectAccessible(page);
  expect(server.run("player Ash").balances.wish).toBe(0);
  await page.getByLabel("Why").fill("<b>A slip</b>");
  await page.getByRole("button", { name: "Refund 1 receipt" }).click();
  await expect(page.locator("#plan")).toContainText("Receipts refunded: 1");
  expect(server.run("history Ash").receipts[0]).toMatchObject({ kind: "refund", by: "Oak", of: id });

  await page.goto("/admin/players?player=Ash");
  await expect(page.locator("#receipts")).toContainText("By Oak: <b>A slip</b>");
  const correction = page.locator("#correct");
  await correction.getByLabel("What").selectOption("pity limited/legendary");
  await correction.getByLabel("To", { exact: true }).fill("7");
  await correction.getByLabel("Guarantee").selectOption("yes");
  await correction.getByLabel("Why").fill("Lost in a rollback");
  await correction.getByRole("button").click();
  await expect(page.locator("#holdings")).toContainText("Legendary 7, guaranteed");
  await expectAccessible(page);

  await page.goto("/admin/audit");
  await page.getByRole("button", { name: "roll every receipt again" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("The books are whole");
  await expectAccessible(page);
});

test("a player may ask their own luck, and nothing else of this", async ({ page, server }) => {
  await server.signIn(page, "Ash");
  const headers = { "X-CSRF-Token": await page.locator("body").getAttribute("data-csrf") };
  expect((await page.request.get("/v1/players/Ash/luck")).status()).toBe(200);
  for (const path of ["/v1/players/Misty/luck", "/v1/audit", "/v1/receipts/1/replay", "/admin/refunds"]) {
    expect((await page.request.get(path)).status(), path).toBe(403);
  }
  for (const path of ["/v1/refunds", "/v1/players/Ash/corrections"]) {
    expect((await (await page.request.post(path, { headers })).json()).detail, path).toContain("their own");
  }
});

test("a double click grants once, and Enter in the link's field grants nothing", async ({ page, server }) => {
  await server.signIn(page, "Oak --admin");
  await page.goto("/admin/players?player=Ash");
  await page.locator("#grant").getByRole("combobox").selectOption("currency wish");
  await page.locator("#grant").getByLabel("Why").fill("A quest");
  await page.locator("#link").press("Enter");
  const [hand, grant] = [await Hand.on(page), page.getByRole("button", { name: "Grant 10 Wish to Ash" })];
  const point = await middleOf(grant);
  await expect(grant).toBeEnabled();
  await hand.click(point);
  await hand.click(point, 150);
  await expect(page.locator("#receipts")).toContainText("By Oak: A quest");
  await expect(grant).toBeEnabled();
  expect(server.run("history Ash").receipts).toHaveLength(1);
});

test("a bad edit's pulls are refunded from Revisions, once, as the switch then says", async ({
  page,
  server,
}) => {
  server.run("grant Ash --currency wish 9");
  server.run("pull storm --player Ash");
  server.replace("config/gacha.ron", '"12%"', '"21%"');
  server.run("banner reload");
  server.run("pull storm -n 2 --player Ash");
  server.replace("config/banners/calm.ron", "Calm", "Still");
  server.run("banner reload");
  server.run("pull storm -n 3 --player Ash");
  await server.signIn(page, "Oak --admin");
  await page.goto("/admin/revisions");
  await expectAccessible(page);
  const typo = page.locator("section", { hasText: "Rare, base: 12% → 21%" });
  await typo.getByRole("link", { name: "while Storm had these odds" }).click();
  await expect(page.getByRole("button", { name: "Refund 2 receipts" })).toBeVisible();

  await page.getByRole("switch").check();
  const confirm = page.getByRole("button", { name: "Refund 2 receipts, keeping pity" });
  await expect(confirm).toBeVisible();
  await page.getByLabel("Why").fill("A typo");
  const [hand, point] = [await Hand.on(page), await middleOf(confirm)];
  await expect(confirm).toBeEnabled();
  await hand.click(point);
  await hand.click(point, 150);
  await expect(page.locator("#plan h2")).toHaveText("Receipts refunded: 2");
  const { balances, pity } = server.run("player Ash");
  expect([balances.wish, pity.limited.legendary.count]).toEqual([8, 6]);
});

test("a refund whose reply is lost settles by itself", async ({ page, server }) => {
  server.run("grant Ash --currency wish 1");
  server.run("pull storm --player Ash");
  await server.signIn(page, "Oak --admin");
  await page.goto("/admin/refunds?player=Ash");
  await page.route("**/v1/refunds", (route) => route.fetch().then(() => route.abort()));
  await page.getByLabel("Why").fill("A slip");
  await page.getByRole("button", { name: "Refund 1 receipt" }).click();
  await expect(page.locator("#plan h2")).toHaveText("Receipts refunded: 1");
});
