import { expect, expectAccessible, test } from "./harness.js";

test("staff replay a pull, refund it, correct a counter and audit the books", async ({ page, server }) => {
  await page.setViewportSize({ width: 375, height: 800 });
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
