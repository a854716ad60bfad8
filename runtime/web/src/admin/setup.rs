//! The steps of `pullsmith connect`, and which of them are done, for the status page.

use pullsmith_connect::{BakedPacks, GameFolder, Options, Part, Setup};
use pullsmith_content::{Compilation, GameServer};
use pullsmith_engine::Engine;
use serde::Serialize;

use crate::problem::Problem;

const REACHED: &str = "Restart the game, so that Pullsmith reaches it";

#[derive(Serialize)]
struct StepView {
    title: &'static str,
    is_done: bool,
    is_optional: bool,
    note: Option<String>,
}

#[derive(Serialize)]
pub struct Checklist {
    /// This is `None` if no game server is named yet.
    server: Option<String>,
    /// This is `None` if Pullsmith cannot see the game's files.
    folder: Option<String>,
    steps: Vec<StepView>,
    is_done: bool,
}

fn step(title: &'static str, is_done: bool) -> StepView {
    StepView { title, is_done, is_optional: false, note: None }
}

impl Checklist {
    fn new(server: Option<String>, folder: Option<String>, steps: Vec<StepView>) -> Self {
        Self { server, folder, is_done: steps.iter().all(|step| step.is_done || step.is_optional), steps }
    }

    fn of(
        engine: &Engine,
        files: &Compilation,
        server: &GameServer,
        baked: &BakedPacks,
    ) -> Result<Self, Problem> {
        let is_reached = engine
            .outbox()
            .read(|books| books.game_mark(&server.name))
            .map_err(pullsmith_engine::Error::from)?
            .is_some();
        let root = &engine.root().path().canonicalize().unwrap_or_default();
        let game = GameFolder::path_of(root, server).and_then(|path| GameFolder::open(&path, None).ok());
        let found = game
            .as_ref()
            .and_then(|game| Setup { root, files, game, options: &Options::default() }.steps(baked).ok());
        let view = |found: pullsmith_connect::Step| StepView {
            is_optional: !Part::ESSENTIAL.contains(&found.part),
            note: found.note.clone().filter(|_| found.is_waiting),
            ..step(found.part.title(), found.is_done())
        };
        // A game that has answered has RCON and the data pack, wherever its files are.
        let mut steps: Vec<StepView> = match found {
            Some(found) => found.into_iter().map(view).collect(),
            None => [(Part::Settings, true), (Part::Rcon, is_reached), (Part::DataPack, is_reached)]
                .map(|(part, is_done)| step(part.title(), is_done))
                .into(),
        };
        steps.push(step(REACHED, is_reached));
        Ok(Self::new(Some(server.name.clone()), game.map(|game| game.path.display().to_string()), steps))
    }
}

/// `files` are those that are live, which a node that follows another lacks. `sha1` is that of the hosted pack.
pub fn checklists(
    engine: &Engine,
    files: Option<&Compilation>,
    sha1: Option<String>,
) -> Result<Vec<Checklist>, Problem> {
    let Some((files, settings)) = files.and_then(|files| Some((files, files.server.as_ref()?))) else {
        return Ok(Vec::new());
    };
    if settings.game.servers.is_empty() {
        let is_done = |part| part == Part::PublicUrl && settings.public_url.is_some();
        let steps = Part::ESSENTIAL
            .map(|part| step(part.title(), is_done(part)))
            .into_iter()
            .chain([step(REACHED, false)]);
        return Ok(vec![Checklist::new(None, None, steps.collect())]);
    }
    let baked = BakedPacks { sha1, data_pack: None };
    settings.game.servers.iter().map(|server| Checklist::of(engine, files, server, &baked)).collect()
}
