import { expect, expectAccessible, test } from "./harness.js";

const STORM = "config/banners/storm.ron";
const HOSTILE = `<img src=x onerror="throw 1">&'`;

const figure = (page, name) => page.locator("#review tr", { hasText: name }).first();
const tier = (page, section, name) =>
  page
    .locator("section", { has: page.getByRole("heading", { name: section, exact: true }) })
    .getByRole("group", { name, exact: true });

async function open(page, server, path) {
  await server.signIn(page, "Oak --admin");
  await page.goto(path);
}

async function save(page) {
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.locator("#verdict")).toHaveText("Nothing to save");
}

test("a rate is reviewed, saved as one change to the file, and live", async ({ page, server }) => {
  const before = `// Ours.\n${server.read("config/gacha.ron")}`;
  server.write("config/gacha.ron", before);
  await open(page, server, "/admin/gacha");
  const chance = tier(page, "Shared rates", "Rare").getByLabel("Chance", { exact: true });
  await chance.fill("lots");
  await expect(page.locator("#review")).toContainText("must be a chance");
  await expect(page.locator("#save")).toBeDisabled();
  await chance.fill("20%");
  await expect(figure(page, "Rare, base")).toHaveText("Rare, base12%20%");
  expect(server.read("config/gacha.ron")).toBe(before);
  await save(page);
  expect(server.read("config/gacha.ron")).toBe(before.replace("12%", "20%"));
  expect((await (await page.request.get("/v1/banners/storm/odds")).json()).tiers.rare.base).toBe(0.2);

  await chance.fill("2%");
  await page.locator("#save").click();
  await expect(page.locator("#question")).toContainText("Rare, base: from 20% to 2%");
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.getByRole("button", { name: "Discard" }).click();
  await page.getByRole("button", { name: "Earlier: Calm" }).click();
  await save(page);
  expect(server.read("config/gacha.ron")).toContain(`order: ["calm", "storm"]`);
});

test("a Pokémon is found by search, and given its details", async ({ page, server }) => {
  await open(page, server, "/admin/banners/storm");
  await page.getByRole("button", { name: "Add to Legendary, Featured" }).click();
  await page.keyboard.type("flabé");
  await page.getByRole("button", { name: "Flabébé" }).click();
  const dialog = page.locator("#prize");
  await dialog.getByLabel("Level").fill("30-40");
  await dialog.getByLabel("Shiny chance").fill("1/2");
  await dialog.getByLabel("Nature").selectOption("timid");
  await dialog.getByLabel("Ability").fill("symbiosis");
  await dialog.getByLabel("Held item").fill("cobblemon:leftovers");
  await dialog.getByLabel("Speed").fill("31");
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Done" }).click();
  await expect(figure(page, "Flabébé")).toHaveText(/–5%$/);
  await page.locator("#save").click();
  await expect(page.locator("#question")).toContainText("Any shiny: from");
  await page.getByRole("button", { name: "Save it" }).click();
  await expect(page.locator("#verdict")).toHaveText("Nothing to save");
  const { value } = await (await page.request.get("/v1/documents/banners/storm")).json();
  expect(value.pools.legendary.featured).toEqual([
    "mewtwo",
    {
      pokemon: "flabebe",
      level: { min: 30, max: 40 },
      shiny_chance: "1/2",
      nature: "timid",
      ability: "symbiosis",
      held_item: "cobblemon:leftovers",
      ivs: { speed: 31 },
    },
  ]);
});

test("an edit to a file that has changed is a conflict", async ({ page, server }) => {
  await open(page, server, "/admin/banners/storm");
  await page.getByLabel("Description").fill("Mine");
  await expect(page.locator("#save")).toBeEnabled();
  const byHand = `${server.read(STORM)} // by hand`;
  server.write(STORM, byHand);
  await page.locator("#save").click();
  await expect(page.locator("#review")).toContainText("nothing was overwritten");
  expect(server.read(STORM)).toBe(byHand);
});

test("a copy gets a hostile name and artwork, and is opened and closed by hand", async ({ page, server }) => {
  await open(page, server, "/admin");
  await page.getByRole("link", { name: "Copy Storm" }).click();
  await page.getByRole("textbox", { name: "Name" }).fill(HOSTILE);
  await page.getByRole("textbox", { name: "Id", exact: true }).fill("event");
  const upload = (buffer) =>
    page.locator("#upload").setInputFiles({ name: "../x.png", mimeType: "image/png", buffer });
  await upload(Buffer.from("<svg/>"));
  await expect(page.locator("#toasts")).toContainText("not a PNG, JPEG or WebP");
  await upload(await (await page.request.get("/art/icon.png")).body());
  await expect(page.getByRole("button", { name: "Remove it" })).toBeVisible();
  await page.locator("#save").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(HOSTILE);
  expect(server.read("config/banners/event.ron")).toMatch(
    /theme: "storm".*artwork: "upload_[0-9a-f]{16}.png"/,
  );

  await page.goto("/admin");
  const row = page.locator("[data-banner=event]");
  await expect(row.locator("b")).toHaveText(HOSTILE);
  await row.getByRole("button", { name: "Start" }).click();
  await page.getByLabel("For how long").fill("2h");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Open it" })).toBeFocused();
  await page.getByRole("button", { name: "Open it" }).click();
  await expect(row).toContainText(/Open by hand, for [12]h/);
  await row.getByRole("button", { name: "Stop" }).click();
  await page.getByRole("button", { name: "Close it" }).click();
  await expect(row).toContainText("Closed");
  await row.getByRole("button", { name: "Schedule" }).click();
  await page.getByLabel("Opens").fill("2099-03-26T18:00");
  await page.getByRole("button", { name: "Schedule it" }).click();
  await expect(row).toContainText("Opens by hand");
});

test.describe("with a permanent banner", () => {
  test.use({ files: { "config/banners/well.ron": `(name: "Well", kind: "Permanent")` } });

  test("its copy opens only when the admin says so", async ({ page, server }) => {
    const openIds = () => server.run("banner list").active.map(({ id }) => id);
    await open(page, server, "/admin/new-banner?copy=well");
    await page.locator("#save").click();
    await expect(page.locator("#toasts")).toContainText("It is saved, and closed");
    expect(openIds()).toEqual(["storm", "well"]);
    await page.getByLabel("Kind").selectOption("permanent");
    await page.locator("#save").click();
    await expect(page.locator("#question")).toContainText("opens to players as soon as it is saved");
    await page.getByRole("button", { name: "Save it" }).click();
    await expect(page.locator("#verdict")).toHaveText("Nothing to save");
    expect(openIds()).toEqual(["storm", "well", "well_copy"]);
  });
});

test("events of a banner in the rotation are listed, and cancelled one at a time", async ({
  page,
  server,
}) => {
  for (const month of ["03", "04"]) server.run(`banner schedule storm --start 2099-${month}-15T12:00`);
  await open(page, server, "/admin");
  const events = page.getByRole("list", { name: "Events of Storm" }).getByRole("listitem");
  await expect(events).toHaveText([/Mar 1\d, 2099/, /Apr 1\d, 2099/]);
  await expectAccessible(page);
  await events.first().getByRole("button", { name: "Cancel" }).click();
  await page.getByRole("button", { name: "Call it off" }).dblclick();
  await expect(events).toHaveText([/Apr 1\d, 2099/]);

  await page.getByRole("link", { name: "Rotation" }).click();
  await expect(page.locator("#open-now b")).toHaveText(["Storm"]);
  await expect(page.locator("#open-next b")).toHaveText(["Calm"]);
});

test("an edit outlasts a new sign-in", async ({ page, server }) => {
  await open(page, server, "/admin/banners/storm");
  await page.getByLabel("Description").fill("Mine");
  await expect(page.locator("#save")).toBeEnabled();
  await page.context().clearCookies();
  await page.locator("#save").click();
  await expect(page.locator("#verdict")).toHaveText("You are signed out");
  const other = await page.context().newPage();
  await server.signIn(other, "Oak --admin");
  await other.close();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.locator("#restored")).toBeVisible();
  await expect(page.getByLabel("Description")).toHaveValue("Mine");
  await save(page);
  expect(server.read(STORM)).toContain("Mine");
  await page.reload();
  await expect(page.locator("#verdict")).toHaveText("Nothing to save");
  await expect(page.locator("#restored")).toBeHidden();
});

for (const [path, file] of [
  ["/admin/banners/storm", STORM],
  ["/admin/new-banner", "config/banners/new_banner.ron"],
]) {
  test(`a save from ${path} whose reply is lost settles by itself`, async ({ page, server }) => {
    let saves = 0;
    await page.route("**/v1/documents/**", async (route) => {
      if (route.request().method() !== "PUT") return route.continue();
      saves += 1;
      await route.fetch();
      await route.abort();
    });
    await open(page, server, path);
    await page.getByLabel("Description").fill("Mine");
    await page.locator("#save").dblclick();
    await expect(page.locator("#toasts")).toContainText("It is saved");
    await expect(page.locator("#verdict")).toHaveText("Nothing to save");
    expect([saves, server.read(file).includes("Mine")]).toEqual([1, true]);
  });
}

test("a set's slots are edited", async ({ page, server }) => {
  await open(page, server, "/admin/sets/demo:mini");
  await page.getByRole("group", { name: "Slot 2" }).getByLabel("Cards").fill("3");
  await expect(figure(page, "Common, a pack")).toHaveText("Common, a pack43");
  await save(page);
  expect(server.run("open mini").packs[0].cards).toHaveLength(4);
});

test("a sheet is added to a set, and survives the next edit", async ({ page, server }) => {
  await open(page, server, "/admin/sets/demo:mini");
  await page.getByLabel("Name of a new sheet").fill("foil");
  await page.getByRole("button", { name: "Add a sheet" }).click();
  const sheet = page.getByRole("group", { name: "Sheet foil" });
  await sheet.getByLabel("Numbers, or their weights").fill('{"3": 2.5}');
  await sheet.getByLabel("Print").selectOption("reverse");
  await page.getByRole("button", { name: "Add a slot of sheets" }).click();
  await expect(figure(page, "The sheet foil, a pack")).toBeVisible();
  await expectAccessible(page);
  await save(page);

  await page.reload();
  await page.getByRole("group", { name: "Slot 2" }).getByLabel("Cards").fill("3");
  await expect(figure(page, "Common, a pack")).toBeVisible();
  await save(page);
  const reverse = server.run("open mini").packs[0].cards.filter((card) => card.print === "reverse");
  expect(reverse.map((card) => card.number)).toEqual([3]);
});

test("the status page tells what blocks a reload, and a grant reaches a player", async ({ page, server }) => {
  await open(page, server, "/admin");
  server.replace(STORM, "theme", "them");
  await expect(page.locator("#revision")).toContainText("did you mean `theme`?");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Players" }).click();
  await page.getByLabel("Name or UUID").fill("Misty");
  await page.getByRole("button", { name: "Look up" }).click();
  await page.waitForURL(/Misty/);
  await page.locator("#grant").getByRole("combobox").selectOption("currency wish");
  await page.getByRole("button", { name: "Grant" }).click();
  await expect(page.locator("[data-holding=wish]")).toHaveText("10");
  expect(server.run("player Misty").balances.wish).toBe(10);
});

test("a player is refused every admin page and route", async ({ page, server }) => {
  await server.signIn(page, "Ash");
  const pages = ["", "/players", "/gacha", "/new-banner", "/banners/storm", "/sets/mini"];
  for (const path of pages) expect((await page.request.get(`/admin${path}`)).status(), path).toBe(403);
  const headers = { "X-CSRF-Token": await page.locator("body").getAttribute("data-csrf") };
  for (const route of [
    "GET documents/gacha",
    "POST documents/gacha",
    "PUT documents/gacha",
    "POST artwork",
  ]) {
    const [method, path] = route.split(" ");
    const answer = await page.request.fetch(`/v1/${path}`, { method, headers });
    expect((await answer.json()).detail, route).toContain("their own");
  }
});

for (const width of [1280, 375]) {
  test(`the admin pages are accessible at ${width} pixels`, async ({ page, server }) => {
    await page.setViewportSize({ width, height: 800 });
    await open(page, server, "/admin");
    for (const path of ["", "/players?player=Oak", "/gacha", "/banners/storm", "/sets/mini"]) {
      await page.goto(`/admin${path}`);
      await expect(page.getByText("Checking…")).toHaveCount(0);
      await expectAccessible(page);
    }
  });
}
