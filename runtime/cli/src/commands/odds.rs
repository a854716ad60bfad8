//! Works out the odds of the files on disk.

use std::process::ExitCode;

use anyhow::Result;
use pullsmith_engine::{BannerQuestion, Engine, Error, Root, Snapshot, Standing};

use super::{player_named, warn_if_unknown};
use crate::args::Odds;
use crate::output::Output;
use crate::show;

pub fn run(root: &Root, command: Odds, output: Output) -> Result<ExitCode> {
    let standing = |player: Option<String>, files: &Snapshot| -> Result<Option<Standing>, Error> {
        let Some(player) = player.as_deref().map(player_named).transpose()? else { return Ok(None) };
        let Some(engine) = Engine::peek(root)? else { return Ok(Some(Standing::default())) };
        let files = &files.revision().id;
        if let Some(live) = engine.publishing().served_revision()?.filter(|live| live != files) {
            tracing::warn!(
                files,
                live,
                "these are the odds of the files on disk, but `serve` is rolling with another revision"
            );
        }
        engine.standing(warn_if_unknown(&engine, &player)?).map(Some)
    };
    match command {
        Odds::Set { set, wrapper, player, at } => {
            let files = at.apply(root.clone()).snapshot()?;
            let odds =
                files.set_odds_in(&set, wrapper.as_deref(), standing(player.clone(), &files)?.as_ref())?;
            output.show(&odds, |odds| show::set_odds(odds, player.as_deref()))
        }
        Odds::Banner { banner, copies, player, prize, choice, count, at } => {
            let files = at.apply(root.clone()).snapshot()?;
            let mut question = BannerQuestion::default();
            (question.prize, question.choice, question.count) = (prize, choice, count);
            let standing = standing(player.clone(), &files)?;
            let odds = files.banner_odds_with(&banner, copies, standing.as_ref(), &question)?;
            let (view, banner) = (show::view_of(&files), files.catalog().banner(&banner)?);
            output.show(&odds, |odds| show::banner_odds(&view, banner, odds, player.as_deref()))
        }
    }
}
