// For `cargo xtask bench web`: the milliseconds until the first page is painted and its scripts have run, for
// several visits with an empty cache. Usage: node first-page.js URL COOKIE

import { chromium } from "@playwright/test";
import config from "../playwright.config.js";

const [url, cookie] = process.argv.slice(2);
const [name, value] = cookie.split("=");
const browser = await chromium.launch(config.use.launchOptions);
const visits = [];
while (visits.length < 7) {
  const context = await browser.newContext({ viewport: config.use.viewport });
  await context.addCookies([{ name, value, url }]);
  const page = await context.newPage();
  // So that the start of the tab's process is not counted.
  await page.goto(`${url}/v1/status`);
  await page.goto(url);
  const usable = await page.waitForFunction(() => {
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    const [navigation] = performance.getEntriesByType("navigation");
    return paint && Math.max(paint.startTime, navigation.domContentLoadedEventEnd);
  });
  visits.push(await usable.jsonValue());
  await context.close();
}
await browser.close();
console.log(JSON.stringify(visits));
