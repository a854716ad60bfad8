// A careless player on a bad connection. `SEED=7 npx playwright test random-presses` tries another.

import { Hand } from "./hands.js";
import { expect, setFiles, test } from "./harness.js";

const SEED = Number(process.env.SEED ?? 12);
const STEPS = 18;
const PAID = /\/(opens|purchases|pulls|claims)$/;
const KINDS = { opens: "open", purchases: "buy", pulls: "pull", claims: "claim" };

test.use({
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  files: setFiles(["Amber", "Beryl", "Coral", "Dune", "Ember", "Fern", "Gale"]),
});

function randomFrom(seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = (choices) => choices[below(choices.length)];
  /** Draws from `cards` in a random order, and uses them all before any comes again. */
  const deck = (cards) => {
    let left = [];
    return () => {
      if (left.length === 0) left = [...cards];
      return left.splice(below(left.length), 1)[0];
    };
  };
  return { below, pick, deck };
}

/** What a button's words promise, such as "buy 3 coral". */
function promiseOf(words) {
  if (/daily gift/i.test(words)) return "claim";
  const [, verb, count = 1] = words.match(/(Open|Buy|Pull) ×?(\d+)?/);
  const [, subject] = words.match(/(?:of|on) ([A-Z]\w+)/);
  return `${verb} ${count} ${subject}`.toLowerCase();
}

const describe = (kind, count, subject) =>
  kind === "claim" ? kind : `${kind} ${count} ${subject.replace("demo:", "")}`;

function describeReceipt({ kind, set, banner, packs, pulls, changes }) {
  const bought = changes.packs_received.reduce((sum, { count }) => sum + count, 0);
  return describe(kind, (packs ?? pulls)?.length ?? bought, set ?? banner);
}

/** Stands between the pages and the server. Each paid request must use up one deliberate press that named it. */
async function watchRequests(context) {
  const network = { state: "up", presses: [], unasked: [], carriedOut: new Map(), inFlight: 0 };
  await context.route(PAID, async (route) => {
    const request = route.request();
    const { set, banner, count } = request.postDataJSON();
    const asked = describe(KINDS[request.url().match(PAID)[1]], count, set ?? banner);
    const press = network.presses.indexOf(asked);
    if (press < 0) network.unasked.push(asked);
    else network.presses.splice(press, 1);
    const { state } = network;
    if (state === "offline" || state === "loses requests") return route.abort();
    network.inFlight += 1;
    const response = await route.fetch();
    if (response.ok()) network.carriedOut.set(request.headers()["idempotency-key"], asked);
    network.inFlight -= 1;
    await (state === "up" ? route.fulfill({ response }) : route.abort());
  });
  return network;
}

/** Runs in the page. Brings one of the paid buttons into view, and describes it if a finger could press it. */
function aim(roll) {
  for (const toast of document.querySelectorAll("#toasts > p")) toast.remove();
  const front = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document;
  const buttons = [...front.querySelectorAll("button:enabled")];
  const wordsOf = (button) => button.ariaLabel ?? button.textContent;
  const paid = buttons.filter((button) => /^\s*(Open|Buy|Pull|Send it now|Daily gift)/.test(wordsOf(button)));
  const offers = paid.filter((button) => button.closest("#toasts"));
  const choices = offers.length > 0 && roll % 2 === 0 ? offers : paid;
  for (const turn of choices.keys()) {
    const button = choices[((roll >> 1) + turn) % choices.length];
    button.scrollIntoView({ block: "center" });
    const { x, y, width, height } = button.getBoundingClientRect();
    const point = { x: x + width / 2, y: y + height / 2 };
    if (!button.contains(document.elementFromPoint(point.x, point.y))) continue;
    button.focus();
    return button.ariaDisabled ? null : { point, words: wordsOf(button) };
  }
  return front === document ? null : "nothing to press";
}

test("each receipt matches one deliberate press of a button that named it", async ({
  page,
  context,
  server,
}) => {
  test.slow();
  const { below, pick, deck } = randomFrom(SEED);
  for (const gift of ["--currency wish 900", "--currency coin 9000", "--pack fern 30", "--pack gale 1"]) {
    server.run(`grant Ash ${gift}`);
  }
  await server.signIn(page, "Ash");
  const network = await watchRequests(context);
  const second = await context.newPage();
  await second.emulateMedia({ reducedMotion: "reduce" });
  await second.goto("/banners");
  const hands = [await Hand.on(page), await Hand.on(second)];

  /** Each starts with one deliberate press. All that follows it is an accident. */
  const gestures = {
    tap: (hand, point) => hand.tap(point),
    async doubleTap(hand, point) {
      await hand.tap(point);
      await hand.tap(point, 60 + below(300));
    },
    async doubleClick(hand, point) {
      await hand.click(point);
      await hand.click(point, 60 + below(300));
    },
    async tapOnAndOn(hand, point) {
      await hand.tap(point);
      for (const gap of [200, 700, 300, 700, 600]) await hand.tap(point, gap);
    },
    async spaceOnAndOn(hand) {
      await hand.key("Space");
      for (const gap of [200, 700, 300, 700, 600]) await hand.key("Space", gap);
    },
    holdKey: (hand) => hand.key(pick(["Enter", "Space"]), undefined, 25),
  };
  const nextGesture = deck(Object.keys(gestures));
  const nextState = deck(["up", "up", "up", "up", "loses replies", "loses requests", "offline"]);
  const nextAftermath = deck(["close", "close", "skip", "reload", "visit"]);

  for (let step = 0; step < STEPS; step += 1) {
    const [hand, roll] = [pick(hands), below(1000)];
    const [gesture, state, aftermath] = [nextGesture(), nextState(), nextAftermath()];
    const tab = hand.page;
    await test.step(`${gesture} while the network is ${state}, then ${aftermath}`, async () => {
      await tab.bringToFront();
      let target;
      await expect(async () => {
        target = await tab.evaluate(aim, roll);
        if (target === "nothing to press") await tab.keyboard.press("Escape");
        expect(target?.words).toBeDefined();
      }).toPass({ intervals: [100], timeout: 60_000 });

      network.state = state;
      await context.setOffline(state === "offline");
      network.presses.push(promiseOf(target.words));
      await gestures[gesture](hand, target.point);
      network.state = "up";
      await context.setOffline(false);

      const isLost = !/\/(packs|banners\/storm)?$/.test(tab.url());
      if (aftermath === "visit" || isLost) await tab.goto(pick(["/packs", "/banners"]));
      else if (aftermath === "reload") await tab.reload();
      else await tab.keyboard.press("Escape");
      if (aftermath === "close") await tab.keyboard.press("Escape");
      expect(network.unasked, `seed ${SEED}, step ${step}`).toEqual([]);
    });
  }

  await expect.poll(() => network.inFlight).toBe(0);
  for (const { page: tab } of hands) {
    await tab.goto("/history");
    await expect(tab.getByText("no answer yet")).toHaveCount(0);
  }
  const receipts = server.run("history Ash").receipts.filter(({ kind }) => kind !== "grant");
  expect(network.unasked).toEqual([]);
  expect(receipts.map(describeReceipt).sort()).toEqual([...network.carriedOut.values()].sort());
  // A page that ignored every press would pass all of the above.
  expect(receipts.length).toBeGreaterThan(STEPS / 3);
});
