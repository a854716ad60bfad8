import { expect, expectPhase, test } from "./harness.js";

test.use({ shipped: true, flags: ["--demo"] });

test("the README's link leads to a pack, a ten-pull, an edit and its new odds", async ({ page, server }) => {
  await page.goto(server.demoLink);
  await page.waitForURL(`${server.url}/`);
  await expect(page.getByRole("link", { name: "Admin" })).toBeVisible();
  const firstOffer = page.getByRole("button", { name: "Open a pack of" }).first();
  await expect(firstOffer).toHaveAccessibleName("Open a pack of Aurora Skies");
  await firstOffer.click();
  await expectPhase(page, "sealed");
  await page.getByRole("button", { name: "Skip" }).click();
  await expect(page.locator(".summary .card")).toHaveCount(8);
  await page.getByRole("button", { name: "Close" }).click();
  await page.getByRole("link", { name: "Banners" }).click();
  await page.waitForLoadState();
  await page.getByRole("button", { name: "Pull ×10" }).click();
  await page.getByRole("button", { name: "Skip" }).click();
  await expect(page.locator(".summary .prize")).toHaveCount(10);
  await page.getByRole("button", { name: "Close" }).click();

  const banner = page.url();
  await page.getByRole("link", { name: "Edit" }).click();
  await page.getByRole("button", { name: "Add to Legendary, Featured" }).click();
  await page.keyboard.type("lugia");
  await page.getByRole("button", { name: "Lugia" }).click();
  await page.getByRole("button", { name: "Done" }).click();
  await expect(page.locator("#review")).toContainText("Lugia");
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.locator("#verdict")).toHaveText("Nothing to save");
  await page.goto(`${banner}/odds`);
  await expect(page.getByRole("row", { name: "Lugia Rate up" })).toContainText("0.225%");

  await page.getByRole("link", { name: "Upcoming" }).click();
  await expect(page.locator(".coming > li")).toHaveCount(9);
});
