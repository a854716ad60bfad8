// A pack, a ten-pull and the binder in Firefox and WebKit. It is no *.test.js, since Playwright would run that.
// With SCREENSHOTS set to a folder, it keeps a picture of each scene there.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { By } from "selenium-webdriver";
import { BROWSERS } from "./drivers.js";
import { SMALL_ROOT } from "./harness.js";
import { Server } from "./server.js";
import { watched } from "./watcher.js";

const PHONE = { width: 390, height: 750 };
const DESKTOP = { width: 1280, height: 800 };
// A debug binary on a busy machine is slow, and nothing here is a test of speed.
const PATIENCE_MILLISECONDS = 60_000;
const LIMIT = { timeout: 120_000 };

class Player {
  constructor(name, { driver, resize }) {
    Object.assign(this, { name, driver, resize });
  }

  /** Waits until `read`, which runs in the page, gives what is expected. */
  async expect(what, expected, read, ...values) {
    const deadline = Date.now() + PATIENCE_MILLISECONDS;
    for (;;) {
      // A script fails if its page is left while it runs.
      const found = await this.driver.executeScript(read, ...values).catch(String);
      if (isDeepStrictEqual(found, expected)) return;
      if (Date.now() > deadline) assert.deepEqual({ [what]: found }, { [what]: expected });
      await pause(100);
    }
  }

  /** Waits until the elements that match have these texts, or these values of an attribute. */
  sees(selector, expected, attribute = null) {
    const read = (selector, attribute) =>
      [...document.querySelectorAll(selector)].map((found) =>
        attribute ? found.getAttribute(attribute) : found.textContent.trim(),
      );
    return this.expect(selector, expected, read, selector, attribute);
  }

  reaches(phase) {
    return this.sees(".stage", [phase], "data-phase");
  }

  async resizeTo(size) {
    await this.resize(size);
    await this.expect("size", [size.width, size.height], () => [innerWidth, innerHeight]);
  }

  /** Clicks a button that is ready. If it moves just then, press.js ignores the click, so it is made again. */
  async press(selector) {
    const isReady = (selector) => {
      const button = document.querySelector(selector);
      button.scrollIntoView({ block: "center" });
      window.wasHeard = false;
      button.addEventListener("click", () => (window.wasHeard = true));
      return document.readyState === "complete" && !button.ariaDisabled;
    };
    for (let tries = 0; tries < 5; tries += 1) {
      await this.expect(`${selector} is ready`, true, isReady, selector);
      await this.driver.findElement(By.css(selector)).click();
      if (await this.driver.executeScript(() => window.wasHeard)) return;
    }
    assert.fail(`${selector} ignores clicks`);
  }

  swipe(pixels) {
    const from = { x: PHONE.width / 2, y: PHONE.height / 2, duration: 0 };
    const to = { ...from, x: from.x + pixels };
    return this.driver.actions().move(from).press().move(to).release().perform();
  }

  async closeStage() {
    await this.press(".stage .actions .primary");
    await this.sees(".stage, body[aria-busy]", []);
  }

  /** Checks, at both widths, that the pictures of `subject` load, that it fits, and that no script has failed. */
  async inspect(scene, subject) {
    for (const size of [DESKTOP, PHONE]) {
      await this.resizeTo(size);
      await this.expect(scene, [], flawsOf, subject);
      const folder = process.env.SCREENSHOTS;
      if (!folder) continue;
      // WebKit paints some time after a change of size, and gives no sign of it. No check waits on this.
      await pause(2000);
      mkdirSync(folder, { recursive: true });
      const picture = await this.driver.takeScreenshot();
      writeFileSync(join(folder, `${scene}-${size.width}-${this.name}.png`), picture, "base64");
    }
    assert.equal(await this.driver.executeScript(() => sessionStorage.faults), "");
  }
}

/** Runs in the page. */
function flawsOf(subject) {
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
  const flaws = [];
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) flaws.push("the page scrolls sideways");
  const parts = [...document.querySelectorAll(subject)];
  for (const part of parts) {
    const { left, right, width, height } = part.getBoundingClientRect();
    if (width * height === 0) flaws.push(`${part.className} has no size`);
    if (left < 0 || right > innerWidth) flaws.push(`${part.className} overflows`);
  }
  const pictures = parts.flatMap((part) => [...part.querySelectorAll("img")]);
  if (pictures.length === 0) flaws.push("there is no picture");
  for (const picture of pictures) {
    if (!picture.complete || picture.naturalWidth === 0) flaws.push(`${picture.src} has not loaded`);
  }
  return flaws;
}

/** The nested selectors in a style sheet that start with the name of an element. */
function bareNestedSelectors(css) {
  const [open, found] = [[], []];
  for (const [, head, mark] of css.replace(/\/\*.*?\*\//gs, "").matchAll(/\s*([^{};]*)([{};])/g)) {
    if (mark === "}") open.pop();
    if (mark !== "{") continue;
    if (/^[a-z]/.test(head) && open.some((outer) => !outer.startsWith("@"))) found.push(head.trim());
    open.push(head);
  }
  return found;
}

test("no nested rule lacks the `&` that Safari before 17.2 needs", () => {
  const folder = new URL("../static/css/", import.meta.url);
  for (const file of readdirSync(folder)) {
    assert.deepEqual(bareNestedSelectors(readFileSync(new URL(file, folder), "utf8")), [], file);
  }
});

function playIn(name, start) {
  describe(name, { concurrency: 1 }, () => {
    let server, folder, site, player;
    const newest = (kind) => server.run(`history Ash --kind ${kind}`).receipts[0];

    before(async () => {
      server = new Server();
      folder = mkdtempSync(join(tmpdir(), "pullsmith-browser-"));
      for (const [file, text] of Object.entries(SMALL_ROOT)) server.write(file, text);
      await server.start();
      server.run("grant Ash --pack mini 1");
      server.run("grant Ash --currency wish 10");
      site = await watched(server.url);
      player = new Player(name, await start(folder));
      await player.resizeTo(PHONE);
      const { pathname, hash } = new URL(server.run("link Ash").url);
      await player.driver.get(site.url + pathname + hash);
      await player.sees("#signed-in-as b", ["Ash"]);
      await player.expect("has left", true, (from) => location.pathname !== from, pathname);
    }, LIMIT);

    after(async () => {
      site?.close();
      await Promise.allSettled([player?.driver.quit(), server.stop()]);
      rmSync(folder, { recursive: true, force: true });
    });

    test("a pack reveals the cards of its receipt", LIMIT, async () => {
      await player.driver.get(`${site.url}/packs`);
      await player.inspect("shelf", ".tile");
      await player.press("[data-order=open]");
      await player.reaches("sealed");
      await player.inspect("sealed", ".wrapper");
      await player.swipe(0);
      const names = newest("open").packs[0].cards.map((card) => card.name);
      assert.equal(names.length, 5);
      for (const [index, card] of names.entries()) {
        await player.sees(".counter", [index === 4 ? "Last card" : `${4 - index} left`]);
        await player.sees(".caption b", [card]);
        await player.sees(".turner.up .card", [card], "data-name");
        if (index === 0 || index === 4) await player.inspect(`card-${index + 1}`, ".turner.up");
        await player.swipe([0, 120, -120][index % 3]);
      }
      await player.sees(".summary .card", names, "data-name");
      await player.inspect("cards", ".summary .card");
      await player.closeStage();
    });

    test("a ten-pull shows the ten prizes of its receipt", LIMIT, async () => {
      await player.driver.get(`${site.url}/banners/storm`);
      await player.inspect("banner", ".hero");
      await player.press("#pull-10");
      // Only these two wait for the player.
      for (const prize of ["Alakazam", "Mewtwo"]) {
        await player.sees(".caption b", [prize]);
        await player.inspect(prize, `.spot [data-name=${prize}]`);
        await player.swipe(0);
      }
      const names = newest("pull").pulls.map(({ reward }) => reward.name ?? "Poke Ball ×5");
      assert.equal(names.length, 10);
      await player.sees(".summary .name", names);
      await player.inspect("prizes", ".summary .prize");
      await player.closeStage();
      await player.sees("[data-balance=wish]", ["0"]);
    });

    test("the binder holds the pack's cards, and enlarges one", LIMIT, async () => {
      const cards = newest("open").packs[0].cards.toSorted((one, other) => one.number - other.number);
      const names = [...new Set(cards.map((card) => card.name))];
      await player.driver.get(`${site.url}/binder/demo:mini`);
      await player.sees(".pockets .card", names, "data-name");
      await player.inspect("binder", ".pockets li");
      await player.press("#card-1");
      await player.sees(".zoomed .card", ["Charizard"], "data-name");
      await player.inspect("zoom", ".zoomed");
      await player.closeStage();
    });
  });
}

// Most of the time goes on animations, so the browsers play side by side.
describe("other browsers", { concurrency: true }, () => {
  for (const [name, start] of Object.entries(BROWSERS)) playIn(name, start);
});
