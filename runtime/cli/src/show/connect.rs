//! What `connect` did, and what the owner does next.

use pullsmith_connect::{Edit, GameFolder, Part, Step};
use pullsmith_content::Diagnostic;
use serde::Serialize;

use super::style::{BOLD, DIM, GOLD, GOOD, paint};

/// A step lists this many of its changes to a person.
const MOST_SHOWN: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Status {
    /// It was already so.
    Done,
    /// It was changed, or in a dry run it would be.
    Changed,
    Waiting,
}

#[derive(Serialize)]
struct StepReport {
    step: Part,
    title: &'static str,
    status: Status,
    changes: Vec<String>,
    note: Option<String>,
}

#[derive(Serialize)]
pub struct Connected {
    folder: String,
    dry_run: bool,
    steps: Vec<StepReport>,
    /// The warnings of the bake.
    diagnostics: Vec<Diagnostic>,
    next: Vec<String>,
}

fn next(steps: &[Step], is_dry_run: bool) -> Vec<String> {
    let edits = || steps.iter().flat_map(|step| &step.edits);
    if is_dry_run {
        return Vec::from_iter(edits().next().map(|_| "Run this again without --dry-run.".to_owned()));
    }
    let has =
        |part, is_wanted: fn(&Step) -> bool| steps.iter().any(|step| step.part == part && is_wanted(step));
    let serve = match has(Part::PublicUrl, |step| !step.edits.is_empty()) {
        true => "Run `pullsmith serve`, or restart it, and leave it running.",
        false => "Run `pullsmith serve`, unless it is running, and leave it so.",
    };
    let command = if has(Part::Alias, |step| !step.is_waiting) { "/gacha" } else { "/trigger gacha" };
    let restart =
        edits().any(|edit| !Edit::is_in_root(edit)).then(|| "Restart the Minecraft server.".to_owned());
    let play = [
        serve.to_owned(),
        format!("Join the game, accept the resource pack, and type {command}."),
        "Run `pullsmith doctor --self-test YOUR_NAME` to check that everything works.".to_owned(),
    ];
    restart.into_iter().chain(play).collect()
}

impl Connected {
    pub fn of(game: &GameFolder, steps: &[Step], diagnostics: Vec<Diagnostic>, dry_run: bool) -> Self {
        let report = |step: &Step| StepReport {
            step: step.part,
            title: step.part.title(),
            status: match (step.is_waiting, step.edits.is_empty()) {
                (true, _) => Status::Waiting,
                (false, true) => Status::Done,
                (false, false) => Status::Changed,
            },
            changes: step.edits.iter().map(Edit::describe).collect(),
            note: step.note.clone().filter(|_| !step.is_done()),
        };
        let (folder, next) = (game.path.display().to_string(), next(steps, dry_run));
        Self { folder, dry_run, steps: steps.iter().map(report).collect(), diagnostics, next }
    }
}

pub fn connected(connected: &Connected) -> String {
    let mut lines: Vec<String> =
        connected.diagnostics.iter().map(|found| format!("{}\n", found.render())).collect();
    lines.push(paint(BOLD, format!("The Minecraft server in {}", connected.folder)));
    for step in &connected.steps {
        lines.push(match step.status {
            Status::Done => format!("  {} {} {}", paint(GOOD, "✓"), step.title, paint(DIM, "(already done)")),
            Status::Changed if connected.dry_run => format!("  {} {}", paint(GOLD, "+"), step.title),
            Status::Changed => format!("  {} {}", paint(GOOD, "✓"), step.title),
            Status::Waiting => format!("  {} {} {}", paint(GOLD, "!"), step.title, paint(DIM, "(not done)")),
        });
        let more =
            step.changes.len().checked_sub(MOST_SHOWN + 1).map(|more| format!("and {} more", more + 1));
        let changes = step.changes.iter().take(MOST_SHOWN).chain(&more).map(|change| paint(DIM, change));
        lines.extend(changes.chain(step.note.clone()).map(|line| format!("      {line}")));
    }
    if connected.dry_run || connected.steps.iter().all(|step| step.status != Status::Changed) {
        lines.push("\nNothing was changed.".to_owned());
    }
    lines.extend((!connected.next.is_empty()).then(|| format!("\n{}", paint(BOLD, "Next"))));
    lines.extend((1..).zip(&connected.next).map(|(number, step)| format!("  {number}. {step}")));
    lines.join("\n")
}
