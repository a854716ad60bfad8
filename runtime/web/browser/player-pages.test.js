// What a player can read on a small screen, and on a page that stays open.

import { expect, expectAccessible, expectPhase, test } from "./harness.js";

/** Every piece of visible text that is under 12 pixels high. */
const smallPrint = (page) =>
  page.evaluate(() => {
    const hasText = (element) =>
      [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    const isSmall = (element) => {
      const pixels = Number.parseFloat(getComputedStyle(element).fontSize);
      return pixels > 0 && pixels < 12 && element.getBoundingClientRect().width > 1;
    };
    return [...document.body.querySelectorAll("*")]
      .filter(hasText)
      .filter(isSmall)
      .map((it) => it.outerHTML);
  });

/** Checks that the element is on the screen from edge to edge, with nothing over it. */
async function expectInView(locator) {
  const isInView = await locator.evaluate((element) => {
    const { left, right, top, height } = element.getBoundingClientRect();
    return [left + 1, right - 1].every((x) =>
      element.contains(document.elementFromPoint(x, top + height / 2)),
    );
  });
  expect(isInView, await locator.textContent()).toBe(true);
}

test.describe("on a phone", () => {
  test.use({
    viewport: { width: 360, height: 640 },
    reducedMotion: "reduce",
    files: { "config/banners/storm.ron": `(name: "Storm", description: "${"A long tale. ".repeat(15)}")` },
  });

  test("no text is tiny, and a card of a summary or a receipt zooms", async ({ page, server }) => {
    server.run("grant Ash --pack mini 1");
    server.run("grant Ash --currency wish 10");
    const { id } = server.run("pull storm -n 10 --player Ash");
    await server.signIn(page, "Ash");
    const expectZoom = async () => {
      await expect(page.locator(".cards .label").last()).toHaveText("Charizard");
      expect(await smallPrint(page)).toEqual([]);
      await page.getByRole("button", { name: "Charizard" }).click();
      expect((await page.locator(".zoomed .card").boundingBox()).width).toBeGreaterThan(280);
      await page.keyboard.press("Escape");
      await expect(page.locator(".zoomed")).toHaveCount(0);
    };
    await page.getByRole("button", { name: "Open a pack" }).click();
    await expect(page.getByRole("button", { name: "Close" })).toBeEnabled();
    await expectZoom();
    await expectPhase(page, "summary");
    await page.goto(`/receipts/${Number(id) + 1}`);
    await expectZoom();
    for (const path of [`receipts/${id}`, "banners", "banners/storm/odds", "sets/mini/odds", "binder/mini"]) {
      await page.goto(`/${path}`);
      expect(await smallPrint(page), path).toEqual([]);
    }
  });

  test("every balance, the pity and what is lacking are in view", async ({ page, server }) => {
    for (const gift of ["coin 420", "event_token 1200", "battle_point 1000000", "wish 6"]) {
      server.run(`grant Ash --currency ${gift}`);
    }
    await server.signIn(page, "Ash");
    await page.goto("/banners");
    await expect(page.locator("[data-balance]")).toHaveText(["1,000,000", "420", "1,200", "6"]);
    await expect(page.locator(".meters small")).toHaveText([
      "Within 10 pulls",
      "This or better within 6 pulls",
    ]);
    await expect(page.locator("#pull-10")).toHaveAccessibleDescription("You need 4 more Wishes.");
    for (const shown of await page.locator("[data-balance], .meters small, #lacking-10").all()) {
      await expectInView(shown);
    }
    await expectAccessible(page);
  });
});

test("a changed prize is shown before anything is charged", async ({ page, server }) => {
  server.run("grant Ash --currency wish 1");
  await server.signIn(page, "Ash");
  await page.goto("/banners");
  server.replace("config/gacha.ron", '"mewtwo"', '"lugia"');
  await expect(page.locator(".hero")).toContainText("Lugia");
  await page.locator("#pull-1").click();
  await expect(page.locator("#question tbody tr")).toHaveText([/^Lugia.*Not there/, /^Mewtwo.*Removed$/]);
  await expectAccessible(page);
  expect(server.run("player Ash").balances.wish).toBe(1);
});

test("the daily gift returns to a page that stays open", async ({ page, server }) => {
  server.run("claim --player Ash");
  await server.signIn(page, "Ash");
  await expect(page.locator("#claim")).toHaveCount(0);
  const soon = new Date(Date.now() + 6000).toISOString().slice(11, 19);
  server.write("config/server.toml", `${server.read("config/server.toml")}daily.at = "${soon}"\n`);
  await page.locator("#claim").click();
  await expect(page.locator("[data-balance=coin]")).toHaveText("100");
});

test("a page goes on working when its player is renamed", async ({ page, server }) => {
  server.run("grant Ash --pack mini 1");
  await server.signIn(page, "Ash");
  const headers = { Authorization: `Bearer ${server.run("token create --role game").token}` };
  for (const name of ["Ash", "Red"]) {
    const path = "/v1/players/069a79f4-44e9-4726-a5be-fca90e38aaf5/name";
    expect((await page.request.put(path, { headers, data: { name } })).status()).toBe(200);
  }
  await page.getByRole("button", { name: "Open a pack" }).click();
  await expectPhase(page, "sealed");
  expect(server.run("history Red --kind open").receipts).toHaveLength(1);
});

test("a refusal is told without ids or times in UTC", async ({ page, server }) => {
  await page.route("**/v1/events", (route) => route.abort());
  server.run("grant Ash --currency wish 1");
  await server.signIn(page, "Ash");
  await page.goto("/banners");
  server.run("banner stop storm --force");
  server.run("claim --player Ash");
  await page.route("**/banners/storm", (route) => route.abort());
  await page.locator("#pull-1").click();
  await expect(page.locator("#toasts")).toHaveText("Storm has closed, so nothing was charged.");
  await page.locator("#claim").click();
  await expect(page.locator("#toasts > p").last()).toHaveText("You have already claimed today's gift.");
});
