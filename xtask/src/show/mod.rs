//! Draws the show as a player would see it, from the stand-in's entities and a baked resource pack.

mod camera;
mod models;
mod text;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, RgbaImage, imageops};
use pullsmith_testgame::{Content, Place, Player, Sighting, TestGame, Version, World};

use self::models::ResourcePack;
use crate::program::Program;
use crate::stand_in::{self, find_button, wait_for};

const COLUMNS: u32 = 3;
const FRAME: [u32; 2] = [640, 360];
const GAP: u32 = 6;
const LABEL: &str =
    "A rendering from the stand-in's entities and the baked models. It is not a screenshot of the game.";
const LABEL_HEIGHT: u32 = 34;

type Frame = Vec<Sighting>;

fn look(world: &mut World) -> (Player, Frame) {
    let ash = world.player("Ash").clone();
    let frame = world.sight(&ash);
    (ash, frame)
}

fn count(frame: &Frame, tag: &str) -> usize {
    frame.iter().filter(|part| part.tags.contains(&format!("pullsmith.{tag}"))).count()
}

/// Ticks the game slowly enough for `serve` to keep polling it.
fn run_ticks(game: &TestGame, ticks: u32) {
    for _ in 0..ticks {
        game.world().tick(1);
        std::thread::sleep(std::time::Duration::from_millis(8));
    }
}

/// Clicks a button, and returns every tick of the show that follows.
fn film(game: &TestGame, button: &str) -> Result<Vec<Frame>> {
    game.world().player("Ash").inventory.clear();
    ensure!(game.world().trigger("Ash", button), "the trigger is locked");
    let has_props =
        |world: &World| world.entities().iter().any(|entity| entity.tags.contains("pullsmith.prop"));
    wait_for(game, |world| {
        let has_heard = !std::mem::take(&mut world.received).is_empty();
        world.tick(has_heard.into());
        has_props(world).then_some(())
    })?;
    let mut frames = Vec::new();
    while has_props(&game.world()) {
        frames.push(look(&mut game.world()).1);
        run_ticks(game, 1);
    }
    Ok(frames)
}

/// Returns the frame that comes `later` ticks after the first with so many parts of a kind.
fn moment(frames: &[Frame], (tag, parts): (&str, usize), later: usize) -> Result<Frame> {
    let first = frames.iter().position(|frame| count(frame, tag) == parts);
    first
        .and_then(|first| frames.get(first + later))
        .cloned()
        .with_context(|| format!("no frame has {parts} of {tag}"))
}

fn frames(game: &TestGame) -> Result<Vec<Frame>> {
    let clocked = |button: &str, after: &str, label: &str| {
        run_ticks(game, 20);
        ensure!(game.world().trigger("Ash", button), "the trigger is locked");
        run_ticks(game, 40);
        find_button(game, after, label)
    };
    let wallet = clocked("/trigger gacha", "Gacha", "Wallet")?;
    let ten_pull = find_button(game, "Gacha", "Pull ×10")?;
    let pack = film(game, &clocked(&wallet, "Base Set pack", "Open")?)?;
    let is_gold =
        |part: &Sighting| matches!(&part.content, Content::Text { text, .. } if text[0]["color"] == "gold");
    let mut pull = Vec::new();
    while !pull.iter().flatten().any(is_gold) {
        pull = film(game, &ten_pull)?;
    }
    for (x, call) in [(3.0, r#"packs {set:"base1"}"#), (0.0, "rotation {place:1}"), (-3.0, "shop")] {
        game.world().player("Ash").place = Place::at(x, 4.0);
        game.world().command(&format!("execute as Ash at @s run function pullsmith:stand/{call}"));
    }
    game.world().player("Ash").place = Place::at(0.5, 0.5);
    run_ticks(game, 120);
    Ok(vec![
        moment(&pack, ("wrapper", 2), 28)?,
        moment(&pack, ("body", 7), 1)?,
        moment(&pack, ("label", 6), 1)?,
        moment(&pack, ("label", 11), 12)?,
        pack[pack.len() - 40].clone(),
        moment(&pull, ("star", 1), 11)?,
        moment(&pull, ("label", 10), 12)?,
        pull[pull.len() - 40].clone(),
        look(&mut game.world()).1,
    ])
}

pub fn run(out: &Path) -> Result<()> {
    let program = Program::build(true)?;
    let (root, game) = stand_in::start(&program, Version::V1_21_5)?;
    fs::write(root.path().join("config/cobblemontcg-common.toml"), "packs.holoChance = 1")?;
    program.run(root.path(), "pack")?;
    let pack = ResourcePack::read(&root.path().join("dist/resource-pack.zip"))?;
    let _server = program.serve(root.path())?;
    run_ticks(&game, 100);
    let frames = frames(&game)?;

    let ([width, height], rows) = (FRAME.map(|side| side + GAP), (frames.len() as u32).div_ceil(COLUMNS));
    let size = (COLUMNS * width + GAP, rows * height + GAP + LABEL_HEIGHT);
    let mut sheet = RgbaImage::from_pixel(size.0, size.1, [20, 16, 43, 255].into());
    for (index, frame) in (0..).zip(&frames) {
        let quads: Vec<_> = frame.iter().map(|part| pack.quads(part)).collect::<Result<_>>()?;
        let (x, y) = (GAP + index % COLUMNS * width, GAP + index / COLUMNS * height);
        imageops::overlay(&mut sheet, &camera::draw(quads.concat(), FRAME), x.into(), y.into());
    }
    let label = text::label(LABEL, LABEL_HEIGHT * 2 / 3)?;
    imageops::overlay(&mut sheet, &label, (2 * GAP).into(), (rows * height + 2 * GAP).into());
    DynamicImage::from(sheet)
        .into_rgb8()
        .write_with_encoder(JpegEncoder::new_with_quality(fs::File::create(out)?, 86))?;
    println!("Wrote {}", out.display());
    Ok(())
}
