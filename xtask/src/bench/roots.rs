//! Content roots to measure on.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::json;
use tempfile::TempDir;

use crate::program::Program;

const SETS: u32 = 170;
const CARDS: u32 = 20_000;

#[derive(Clone, Copy)]
pub enum SetLayout {
    Folders,
    FilePerCard,
}

pub fn shipped(program: &Program) -> Result<TempDir> {
    let root = tempfile::tempdir()?;
    program.run(root.path(), "init .")?;
    Ok(root)
}

/// The shipped content, and 170 more sets with 20,000 cards between them.
pub fn large(program: &Program, layout: SetLayout) -> Result<TempDir> {
    let root = shipped(program)?;
    let write = |path: String, text: String| -> Result<()> {
        let path = root.path().join("data/bench/tcg").join(path);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        Ok(fs::write(path, text)?)
    };
    for index in 0..SETS {
        let total = CARDS / SETS + u32::from(index < CARDS % SETS);
        let set = json!({
            "name": format!("Set {index}"), "total": total, "model_data_base": 10_000 + 1000 * index,
            "pack_slots": [
                { "count": 1, "rarities": { "rare": 2, "rare_holo": 1 }, "use_config_holo_chance": true },
                { "count": 3, "rarities": { "uncommon": 1 } },
                { "count": 7, "rarities": { "common": 1 } },
            ],
        });
        let rarity = |number: u32| {
            ["common", "common", "uncommon", "uncommon", "rare", "rare_holo"][number as usize % 6]
        };
        match layout {
            SetLayout::Folders => {
                let rows: String = (1..=total)
                    .map(|n| format!("{n},Card {n},pokemon,fire,80,{},{n}\n", rarity(n)))
                    .collect();
                write(format!("sets/s{index}/set.json"), format!("{set:#}"))?;
                write(
                    format!("sets/s{index}/cards.csv"),
                    format!("number,name,supertype,type,hp,rarity,pokedex\n{rows}"),
                )?;
            }
            SetLayout::FilePerCard => {
                write(format!("sets/s{index}.json"), format!("{set:#}"))?;
                for n in 1..=total {
                    let card = json!({
                        "id": format!("s{index}-{n}"), "number": n, "name": format!("Card {n}"), "supertype": "pokemon",
                        "type": "fire", "hp": 80, "rarity": rarity(n), "pokedex": n,
                    });
                    write(format!("cards/s{index}/{n}.json"), format!("{card:#}"))?;
                }
            }
        }
    }
    Ok(root)
}

/// Saves `original` with one replacement, by rename as editors do.
pub fn save_edited(path: &Path, original: &str, from: &str, to: &str) -> Result<()> {
    let draft = path.with_extension("tmp");
    fs::write(&draft, original.replacen(from, to, 1))?;
    Ok(fs::rename(draft, path)?)
}
