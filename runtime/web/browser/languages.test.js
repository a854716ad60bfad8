// The players' pages in other languages, and under an owner's brand.

import { expect, expectAccessible, expectPhase, test } from "./harness.js";

/** The pseudo-language replaces every ASCII letter, so an ASCII word that is left was never translated. */
const PSEUDO = "en-XA";

/** These are not translated: players, cards, the site's name and a command. */
const NAMES = [
  "Ash",
  "Oak",
  "Charizard",
  "Abra",
  "Onix",
  "Bill",
  "Seel",
  "Jynx",
  "Pullsmith",
  "pullsmith link",
];
const DATA = new RegExp(`\\b(${NAMES.join("|")})\\b`, "g");

/** Runs in the page. Collects every text that has been on it, however briefly, in `window.texts`. */
function recordTexts() {
  window.texts = new Set();
  const ATTRIBUTES = ["aria-label", "alt", "title", "label", "placeholder"];
  window.collectTexts = () => {
    for (const element of document.querySelectorAll("title, body *")) {
      // The browser formats times, and each language is offered under its own name.
      if (element.matches("time, option[lang]")) continue;
      const texts = [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
      for (const text of [...texts, ...ATTRIBUTES.map((name) => element.getAttribute(name) ?? "")]) {
        window.texts.add(text.replace(/<.*?>/g, "").trim());
      }
    }
  };
  new MutationObserver(window.collectTexts).observe(document, { subtree: true, childList: true });
}

async function expectNoEnglish(page) {
  const texts = await page.evaluate(() => {
    window.collectTexts();
    return [...window.texts];
  });
  expect(texts.filter((text) => text.includes("⟦")).length, page.url()).toBeGreaterThan(2);
  const english = texts.filter((text) => /[A-Za-z]/.test(text.replace(DATA, "")));
  expect(english, page.url()).toEqual([]);
}

const idle = (page) => expect(page.locator("body")).not.toHaveAttribute("aria-busy");

async function closeSummary(page) {
  await expectPhase(page, "summary");
  await page.locator(".stage > .actions .primary").click();
  await idle(page);
}

/** Gives Ash a receipt of each kind that a command can make, and returns the paths of their pages. */
function playAndAmend(server) {
  for (const command of [
    "grant Ash --pack mini 3 --by Oak",
    "grant Ash --currency wish 30 --by Oak",
    "claim --player Ash",
    "buy mini --player Ash",
    "open mini --player Ash",
    "pull storm -n 10 --player Ash",
    "refund --kind pull --yes --reason Oak --by Oak",
    "pull storm -n 10 --player Ash",
  ]) {
    server.run(command);
  }
  return server.run("history Ash").receipts.map(({ id }) => `/receipts/${id}`);
}

const PUBLIC = ["/packs", "/sets/mini/odds", "/banners", "/banners/calm", "/banners/storm/odds", "/upcoming"];
const PRIVATE = ["/binder", "/binder/mini", "/binder/mini?show=missing", "/history", "/history?kind=merge"];
const ERRORS = ["/nothing", "/banners/storm/odds?copies=x", "/admin", "/sign-in"];

test.describe("in the pseudo-language", () => {
  test.use({ locale: PSEUDO });
  test.beforeEach(({ page }) => page.addInitScript(recordTexts));

  test("no page has any English", async ({ page, server }) => {
    for (const path of [...PUBLIC, ...ERRORS, "/history"]) {
      await page.goto(path);
      await expectNoEnglish(page);
    }
    await page.goto("/sign-in#used");
    await expect(page.getByRole("alert")).toBeVisible();
    await expectNoEnglish(page);

    // A token with no name signs its grants in English, which the pages must translate.
    const headers = {
      Authorization: `Bearer ${server.run("token create --role grant").token}`,
      "Idempotency-Key": "k",
    };
    await page.request.post("/v1/players/Ash/grants", {
      headers,
      data: { currency: "event_token", amount: 1200 },
    });
    const receipts = playAndAmend(server);
    await server.signIn(page, "Ash");
    for (const path of [...PUBLIC, ...PRIVATE, ...ERRORS, ...receipts]) {
      await page.goto(path);
      await expect(page.locator("html")).toHaveAttribute("lang", PSEUDO);
      await expectNoEnglish(page);
    }
  });

  test("a gift, a purchase, an opening and a pull have none", async ({ page, server }) => {
    server.run("grant Ash --pack mini 2");
    server.run("grant Ash --currency wish 20");
    await server.signIn(page, "Ash");
    await page.locator("#claim").click();
    await expect(page.locator("#toasts > p")).toContainText("50");
    for (const typed of ["0", "9", "1"]) await page.locator(".quantity input").fill(typed);
    await page.locator("[data-order=buy]").click();
    await expect(page.locator(".stock")).toContainText("×3");
    await page.locator("[id^=many-]").click();
    await expectPhase(page, "sealed");
    await page.keyboard.press("Space");
    await expectPhase(page, "card");
    await page.keyboard.press("Escape");
    await closeSummary(page);
    await expectNoEnglish(page);

    await page.goto("/banners");
    await page.locator("#pull-10").click();
    await expectPhase(page, "prize");
    await page.keyboard.press("Escape");
    await expect(page.locator(".stage [value=again]")).toBeVisible();
    await closeSummary(page);
    await expectNoEnglish(page);
  });

  test("changed terms, a refusal and a lost connection have none", async ({ page, context, server }) => {
    server.run("grant Ash --currency wish 20");
    await server.signIn(page, "Ash");
    await page.goto("/banners");
    server.replace("config/gacha.ron", '"mewtwo"', '"lugia"');
    server.replace("config/gacha.ron", '"zapdos"', '(pokemon: "zapdos", nature: "timid", level: 7)');
    server.replace("config/banners/storm.ron", "amount: 1", "amount: 2");
    await expect(page.locator("#pull-10")).toContainText("20");
    await page.locator("#pull-1").click();
    await expect(page.locator("#question tbody tr")).toHaveCount(5);
    await page.locator("#question-no").click();
    await idle(page);
    await expectNoEnglish(page);

    await page.route("**/v1/events", (route) => route.abort());
    await page.reload();
    await expect(page.locator("#pull-1")).toBeEnabled();
    await context.setOffline(true);
    await page.locator("#pull-1").click();
    await expect(page.locator("#toasts [data-state=unknown]")).toBeVisible();
    await page.locator("#open-account").click();
    await page.locator("#sign-out").click();
    await expect(page.locator("#toasts > p")).toBeVisible();
    await page.keyboard.press("Escape");
    await context.setOffline(false);
    server.run("banner stop storm --force");
    const refusal = page.waitForResponse("**/pulls");
    await page.locator("#toasts [data-state=missing] .primary").click();
    const { code, message } = await (await refusal).json();
    expect(code).toBe("banner_closed");
    await expect(page.locator("#toasts > p", { hasText: message })).toBeVisible();
    await expectNoEnglish(page);
  });
});

test("every text of an open page follows a change of language", async ({ page, server }) => {
  await page.addInitScript(recordTexts);
  server.run("grant Ash --pack mini 1 --by Oak");
  const { id } = server.run("open mini --player Ash");
  await server.signIn(page, "Ash");
  const headers = { Authorization: `Bearer ${server.run("token create --role game").token}` };
  const choose = (language) => page.request.put("/v1/players/Ash/language", { headers, data: { language } });
  for (const path of [...PUBLIC, ...PRIVATE, `/receipts/${id}`, "/sign-in", "/nothing"]) {
    await choose("en");
    await page.goto(path);
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await choose(PSEUDO);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(page.locator("html")).toHaveAttribute("lang", PSEUDO);
    await page.evaluate(() => window.texts.clear());
    // A browser that runs scripts never shows a `noscript`.
    await page.evaluate(() => document.querySelector("noscript")?.remove());
    await expectNoEnglish(page);
  }
});

test.describe("on a French phone", () => {
  test.use({ locale: "fr-FR", timezoneId: "UTC", viewport: { width: 360, height: 740 }, hasTouch: true });

  test("the picker outranks the browser, and a visitor's choice outlasts signing in", async ({
    page,
    server,
  }) => {
    const pick = async (label) => {
      await page.locator("#open-account").tap();
      await expectAccessible(page);
      await page.locator("#language").selectOption({ label });
    };
    await page.goto("/packs");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Boosters");
    await pick("한국어");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("부스터 팩");
    await server.signIn(page, "Ash");
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await pick("Español");
    await expect(page).toHaveTitle("Sobres · Pullsmith");
    await page.context().clearCookies();
    await server.signIn(page, "Ash");
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await pick("Automático");
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  });

  test("scripts follow the language in numbers, plurals, dates and countdowns", async ({ page, server }) => {
    server.run("grant Ash --currency coin 99");
    server.run("banner schedule calm --start 2099-03-15T12:00");
    await server.signIn(page, "Ash");
    const buy = page.locator("[data-order=buy]");
    await expect(buy).toHaveAccessibleName("Acheter 1 booster Mini pour 50 Pièces");
    await page.locator(".quantity input").fill("2");
    await expect(buy).toHaveAccessibleDescription("Il vous manque 1 Pièce.");
    await page.locator(".quantity input").fill("30");
    await expect(buy).toHaveAccessibleName(/^Acheter 30 boosters Mini pour 1\s500 Pièces$/);
    await page.goto("/upcoming");
    await expect(page.locator(".coming > li").last()).toContainText(/Dans [\d\s]+j \d+h.*15 mars 2099/s);
  });
});

test("an owner's wording and brand go live on an open page, and stay text", async ({ page, server }) => {
  server.run("grant Ash --currency coin 1");
  await server.signIn(page, "Ash");
  const picture = await (await page.request.get("/art/icon.png")).body();
  server.write("config/images/mark.png", picture);
  server.write("config/lang/en.ftl", "page-packs-title = <i>Shop</i>\nscript-buy = Get { $count }\n");
  const brand = '[brand]\nname = "Kanto <League>"\naccent = "#000080"\nlogo = "mark.png"\n';
  const coin = '[currencies.coin]\nname = "Ruby"\nplural = "Rubies"\nicon = "mark.png"\n';
  server.write("config/server.toml", server.read("config/server.toml") + brand + coin);
  await expect(page).toHaveTitle("Packs · Kanto <League>");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<i>Shop</i>");
  await expect(page.locator("[data-order=buy]")).toHaveText("Get 1 50 Rubies");
  await expect(page.locator(".wallet li").first()).toHaveText("1 Ruby");
  for (const image of [".brand img", ".wallet .coin-image"]) {
    await expect(page.locator(image)).toHaveJSProperty("naturalWidth", picture.readUInt32BE(16));
  }
  const colour = () =>
    page.locator("#tab-packs").evaluate((tab) => getComputedStyle(tab).color.match(/\d+/g).map(Number));
  await expect.poll(async () => (await colour())[2] - (await colour())[0]).toBeGreaterThan(20);
  for (const path of ["/packs", "/banners/storm/odds"]) {
    await page.goto(path);
    await expectAccessible(page);
  }
});
