// What every *.test.js here imports. A test gets `server` (see server.js), and a `page` whose paths lead to it.
// It fails if a script throws, or if the content security policy blocks anything.
//
// `test.use({ files: { "config/gacha.ron": "…" } })` adds to or replaces the small root below,
// `test.use({ shipped: true })` starts from `pullsmith init` instead, and `flags: ["--demo"]` goes to `serve`.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { Server } from "./server.js";

export { expect };

/** Every pack ends in a holo, and every ten-pull from fresh pity holds an ultra and ends in a legendary. */
export const SMALL_ROOT = {
  "config/gacha.ron": `(
    tiers: [
        (id: "legendary", chance: 0, pity: (hard: 10), featured_chance: 1, perfect_ivs: (min: 6, max: 6), level: 50),
        (id: "ultra", chance: 0, pity: (hard: 6)),
        (id: "rare", chance: "12%"),
        (id: "common"),
    ],
    pools: {
        "legendary": (featured: ["mewtwo"], others: ["zapdos"]),
        "ultra": (featured: ["alakazam"]),
        "rare": (others: ["abra"]),
        "common": (others: [(item: "cobblemon:poke_ball", count: 5)]),
    },
    banner: (order: ["storm", "calm"], active: 1),
)`,
  "config/banners/storm.ron": `(name: "Storm", theme: "storm", accent: "#b45cff", cost: (currency: "wish", amount: 1))`,
  "config/banners/calm.ron": `(name: "Calm")`,
  "config/server.toml": "pack.host = false\ndaily.currencies = { coin = 50 }\n",
  "data/demo/tcg/sets/mini/set.json": `{
    "name": "Mini", "total": 6, "model_data_base": 1000, "price": { "currency": "coin", "amount": 50 },
    "pack_slots": [{ "count": 1, "rarities": { "rare_holo": 1 } }, { "count": 4, "rarities": { "common": 1 } }]
  }`,
  "data/demo/tcg/sets/mini/cards.csv":
    "number,name,rarity\n1,Charizard,rare_holo\n2,Abra,common\n3,Onix,common\n4,Bill,common\n5,Seel,common\n6,Jynx,common\n",
};

/** The files of a set for each name, with two cards a pack for 10 coins. */
export function setFiles(names) {
  const files = names.flatMap((name, index) => {
    const folder = `data/demo/tcg/sets/${name.toLowerCase()}`;
    const set = {
      name,
      total: 2,
      model_data_base: 2000 + 100 * index,
      price: { currency: "coin", amount: 10 },
      pack_slots: [{ count: 2, rarities: { common: 1 } }],
    };
    return [
      [`${folder}/set.json`, JSON.stringify(set)],
      [`${folder}/cards.csv`, "number,name,rarity\n1,Abra,common\n2,Onix,common\n"],
    ];
  });
  return Object.fromEntries(files);
}

export const test = base.extend({
  files: [{}, { option: true }],
  shipped: [false, { option: true }],
  flags: [[], { option: true }],

  server: async ({ files, shipped, flags }, use, info) => {
    const server = new Server();
    try {
      if (shipped) server.run("init .");
      for (const [file, text] of Object.entries({ ...(shipped ? {} : SMALL_ROOT), ...files }))
        server.write(file, text);
      await server.start(...flags);
      await use(server);
      if (info.status !== info.expectedStatus) await info.attach("serve's log", { body: server.log });
    } finally {
      await server.stop();
    }
  },

  baseURL: ({ server }, use) => use(server.url),

  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on(
      "console",
      (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Runs axe over the page as it is now, and checks that it does not scroll sideways. */
export async function expectAccessible(page) {
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    }
  });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found, page.url()).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    page.url(),
  ).toBeLessThanOrEqual(0);
}

/** Waits until the stage is in a phase, such as "sealed", "card" or "summary". */
export const expectPhase = (page, phase) =>
  expect(page.locator(".stage")).toHaveAttribute("data-phase", phase);
