// Nothing is paid for but by a deliberate press, and a lost reply settles by itself.

import { Hand, middleOf } from "./hands.js";
import { expect, expectAccessible, expectPhase, setFiles, test } from "./harness.js";

const receipts = (server, kind) => server.run(`history Ash --kind ${kind}`).receipts;
const button = (page, name) => page.getByRole("button", { name });
const idle = (page) => expect(page.locator("body")).not.toHaveAttribute("aria-busy");

/** Lets requests to `route` reach the server, and then cuts the page off before the reply. */
async function loseReply(page, route) {
  const lose = async (lost) => {
    await lost.fetch();
    await page.context().setOffline(true);
    await lost.abort();
  };
  await page.route(route, lose, { times: 1 });
}

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, files: setFiles(["Amber"]) });

test.beforeEach(async ({ page, server }) => {
  for (const gift of ["--pack amber 3", "--currency wish 40", "--currency coin 500"]) {
    server.run(`grant Ash ${gift}`);
  }
  await server.signIn(page, "Ash");
});

test("an order that never arrived is sent only when the player says so", async ({
  page,
  context,
  server,
}) => {
  const offer = button(page, "Send it now: Open 3 packs of Amber");
  await expect(button(page, "Open 3")).toBeEnabled();
  await context.setOffline(true);
  await button(page, "Open 3").click();
  await expect(page.locator("#toasts")).toContainText("no answer yet");
  await context.setOffline(false);
  await expect(offer).toBeVisible();
  await expectAccessible(page);

  await button(page, /^Buy 1 pack of Mini/).click();
  await expect(page.locator("#toasts")).toContainText("You bought 1 pack of Mini for 50 Coins.");
  await page.goto("/history");
  await expect(offer).toBeVisible();
  const second = await context.newPage();
  await second.goto("/banners");
  await second.locator("#pull-1").click();
  await expect(second.locator(".stage")).toBeVisible();
  await second.close();
  expect(receipts(server, "open")).toEqual([]);

  await offer.click();
  await expect(page.locator("#toasts")).toContainText("Open 3 packs of Amber: done.");
  expect(receipts(server, "open").map(({ packs }) => packs.length)).toEqual([3]);
});

test("an order that is forgotten is never sent", async ({ page, server }) => {
  await page.route("**/opens", (route) => route.abort(), { times: 1 });
  await button(page, "Open 3").click();
  await button(page, "Forget it").click();
  await page.reload();
  await button(page, "Open a pack of Amber").click();
  await expectPhase(page, "sealed");
  await expect(page.locator("#toasts")).toBeEmpty();
  expect(receipts(server, "open").map(({ packs }) => packs.length)).toEqual([1]);
});

test("a slow order that arrives after a second press is paid once", async ({ page, server }) => {
  let slow;
  const delay = (route) => {
    slow = route.request();
    return route.abort();
  };
  await page.route("**/purchases", delay, { times: 1 });
  await button(page, /^Buy 1 pack of Mini/).click();
  await expect(button(page, "Send it now")).toBeVisible();
  await button(page, /^Buy 1 pack of Mini/).click();
  await expect(page.locator("#toasts")).toContainText("You bought");
  expect((await page.request.fetch(slow)).status()).toBe(200);
  expect(receipts(server, "buy")).toHaveLength(1);
});

test("lost replies for the last packs and a claim settle on reconnecting", async ({
  page,
  context,
  server,
}) => {
  await loseReply(page, "**/opens");
  await button(page, "Open 3").click();
  await expect(page.locator("#toasts")).toContainText("no answer yet");
  await context.setOffline(false);
  await button(page, "Skip").click();
  await expect(page.locator(".summary .pack")).toHaveCount(3);
  await button(page, "Close").click();
  await idle(page);

  await loseReply(page, "**/claims");
  await button(page, "Daily gift").click();
  await expect(page.locator("#toasts")).toContainText("no answer yet");
  await context.setOffline(false);
  await expect(page.locator("#toasts")).toHaveText("Your daily gift: 50 Coins.");
  expect([receipts(server, "open").length, receipts(server, "claim").length]).toEqual([1, 1]);
});

test("a request that hangs says so, and a result that cannot be fetched comes later", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/opens", (route) => released.then(() => route.continue()));
  await page.route(/[^n]\/receipts\//, (route) => route.abort(), { times: 1 });
  await button(page, "Open a pack of Amber").click();
  await expect(page.locator("#toasts")).toHaveText("Open 1 pack of Amber: waiting for the server…");
  release();
  await expectPhase(page, "sealed");
  await expect(page.locator("#toasts")).toBeEmpty();
});

test("taps that go on past the last card press nothing that costs", async ({ page, server }) => {
  const hand = await Hand.on(page);
  await button(page, "Open a pack of Amber").click();
  await button(page, "Skip").click();
  const again = await middleOf(button(page, "Open another"));
  await button(page, "Open another").click();
  await expectPhase(page, "sealed");
  await page.keyboard.press("Space");
  await expectPhase(page, "card");
  await page.keyboard.press("Space");
  await expect(page.locator(".counter")).toHaveText("Last card");

  await hand.tap(again);
  for (const gap of [150, 800, 800]) await hand.tap(again, gap);
  await expectPhase(page, "summary");
  await button(page, "Close").click();
  await idle(page);
  expect(receipts(server, "open")).toHaveLength(2);
});

test("presses that go on past a pull's summary do not pull again", async ({ page, server }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/banners");
  const [hand, pull] = [await Hand.on(page), page.locator("#pull-10")];
  const point = await middleOf(pull);
  await pull.click();
  await expect(button(page, "Close")).toBeEnabled();
  await hand.tap(point);
  for (const gap of [150, 800, 800]) await hand.tap(point, gap);
  await idle(page);
  expect(receipts(server, "pull")).toHaveLength(1);

  await expect(pull).toBeEnabled();
  await pull.press("Space");
  await expect(button(page, "Close")).toBeEnabled();
  await page.keyboard.press("Space");
  await idle(page);
  await expect(pull).toBeEnabled();
  await hand.key("Space");
  await hand.key("Enter", 100, 10);
  await idle(page);
  expect(receipts(server, "pull")).toHaveLength(2);
});

test("a button that moves between finger down and finger up is not pressed", async ({ page, server }) => {
  const buy = button(page, "Buy 1 pack of Amber");
  await expect(buy).toBeEnabled();
  const { x, y } = await middleOf(buy);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.locator("h1").evaluate((heading) => heading.style.setProperty("margin-top", "12px"));
  await page.mouse.up();
  await idle(page);
  expect(receipts(server, "buy")).toEqual([]);
});

test.describe("with eight sets", () => {
  test.use({ files: setFiles(["Amber", "Beryl", "Coral", "Dune", "Ember", "Fern", "Gale"]) });

  test("Buy stays under the finger, and buys the quantity that it names", async ({ page, server }) => {
    const order = await page.locator(".tile h2").allTextContents();
    const buy = button(page, /^Buy \d+ packs? of Fern/);
    await page.getByLabel("Quantity of Fern").fill("2");
    await button(page, "One more of Fern").click();
    const point = await middleOf(buy);
    for (const sealed of [3, 6]) {
      await expect(buy).toBeEnabled();
      await page.touchscreen.tap(point.x, point.y);
      await expect(page.locator(".tile", { hasText: "Fern" }).locator(".stock")).toHaveText(
        `×${sealed} sealed`,
      );
      await expect(page.locator("#toasts")).toHaveText("You bought 3 packs of Fern for 30 Coins.");
    }
    await expect(page.locator(".tile h2")).toHaveText(order);
    expect(server.run("player Ash").packs).toEqual({ "demo:amber": 3, "demo:fern": 6 });

    await page.getByLabel("Quantity of Fern").fill("50");
    await expect(buy).toBeDisabled();
    await expect(buy).toHaveAccessibleDescription("You need 60 more Coins.");
    await page.getByLabel("Quantity of Fern").fill("1.5");
    await expect(buy).toBeDisabled();
    await expect(buy).toHaveAccessibleDescription("Choose from 1 to 100.");
  });
});
