// A banner's form. What it does not set itself shows as gacha.ron has it, and becomes its own when edited.

import { call, url } from "../api.js";
import { make } from "../dom.js";
import { explain, toast } from "../notices.js";
import * as field from "./fields.js";
import { aside, button, group, row, section, text } from "./fields.js";
import { DEFAULT_COST, poolLists, tierGroups, tierName } from "./pools.js";
import { rulesOf, rulesSection } from "./rules.js";

/** @typedef {import("./cursor.js").Cursor} Cursor */
/** @typedef {import("./cursor.js").Setup} Setup */

/**
 * The server draws only live artwork, so an upload is shown from the browser's own copy.
 * @type {Map<string, string>}
 */
const uploads = new Map();

/**
 * Says whether a part is shared or the banner's own, and offers to return to the shared one.
 * @param {Cursor} cursor
 * @param {string} what
 */
function ownership(cursor, what) {
  const reset = button(`Use the shared ${what}`, () => cursor.reshape(undefined));
  const note = aside(`This is from gacha.ron. An edit gives the banner its own ${what}.`);
  const line = make("div", { className: "heading" }, note, reset);
  const refresh = () => {
    [reset.hidden, note.hidden] = [cursor.get() === undefined, cursor.get() !== undefined];
  };
  line.dataset.follows = "";
  line.addEventListener("edited", refresh);
  refresh();
  return line;
}

/**
 * @param {Cursor} artwork
 * @param {Setup} setup
 */
function artworkFields(artwork, setup) {
  const id = setup.name?.split("/")[1] ?? setup.copyOf;
  const live = id && url(`/art/banner/${id}.png?scale=2&v=${setup.document.version}`);
  const src = uploads.get(artwork.get()) ?? (artwork.get() === setup.document.value.artwork && live);
  const picker = make("input", { id: "upload", type: "file", accept: "image/png, image/jpeg, image/webp" });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      if (file.size > 16 * 2 ** 20) return toast("The picture is past the limit of 16 MiB.", "bad");
      const stored = await call("POST", "/v1/artwork", file);
      uploads.set(stored.artwork, URL.createObjectURL(file));
      artwork.reshape(stored.artwork);
    } catch (error) {
      toast(explain(error), "bad");
    }
  });
  return [
    src ? make("img", { className: "artwork whole", src, alt: "The banner's artwork" }) : "",
    make("label", { className: "field wide" }, "Artwork of your own, 640 by 272 or larger", picker),
    button("Remove it", () => artwork.reshape(undefined), { hidden: !artwork.get() }),
  ];
}

/** @param {Cursor} accent */
function colour(accent) {
  const input = make("input", { id: accent.path, type: "color", value: accent.get() ?? "#9a7dff" });
  input.addEventListener("input", () => accent.set(input.value));
  return make("label", { className: "field" }, "Accent", input);
}

/**
 * @param {Cursor} banner
 * @param {Setup} setup
 */
export function bannerForm(banner, setup) {
  const { shared } = setup;
  const tiers = banner.at("tiers").or(shared.tiers);
  const pools = tiers.items().map((tier) => {
    const [own, inherited] = [banner.at("pools").at(String(tier.id)), shared.pools?.[tier.id]];
    return group(
      tierName(tier),
      inherited ? ownership(own, "pool") : "",
      ...poolLists(own.or(inherited), tier, setup),
    );
  });
  const kind = banner.at("kind");
  const sharedRules = rulesOf(shared)
    .map((rule) => rule.plugin)
    .join(", ");
  return [
    section(
      "Name",
      row(
        text("Name", banner.at("name"), { size: "wide" }),
        text("Description", banner.at("description"), { size: "wide" }),
      ),
    ),
    section("Prizes", ...pools),
    section(
      "Rates",
      row(
        ...field.priceFields(
          banner.at("cost").or(shared.cost ?? DEFAULT_COST),
          "Cost of a pull",
          setup.currencies,
        ),
        ...field.limitFields("Most pulls", banner.at("limit")),
      ),
      ownership(banner.at("tiers"), "rates"),
      ...tierGroups(tiers),
    ),
    rulesSection(
      banner,
      setup,
      tiers.items(),
      sharedRules ? `From gacha.ron, these run first: ${sharedRules}.` : "",
    ),
    section(
      "Look",
      row(
        ...artworkFields(banner.at("artwork"), setup),
        text("Theme", banner.at("theme"), {
          suggestions: ["cosmic", "fire", "ocean", "forest", "ice", "storm"],
        }),
        colour(banner.at("accent")),
      ),
    ),
    section(
      "When it is open",
      row(
        field.choice("Kind", kind.or("limited"), { limited: "Limited", permanent: "Permanent" }),
        text("A run by hand lasts", banner.at("duration"), { placeholder: shared.banner?.period ?? "1d" }),
      ),
      aside("A limited banner opens by the rotation, by hand from Status, or for an event."),
      ...field.windows("Event", banner.at("schedule"), shared.banner?.time_zone ?? "UTC"),
      row(button("Add an event", () => banner.at("schedule").append({}), { id: "add-event" })),
    ),
    section(
      "More",
      row(text("Pity group", banner.at("pity_group"), { placeholder: kind.get() ?? "limited" })),
    ),
  ];
}
