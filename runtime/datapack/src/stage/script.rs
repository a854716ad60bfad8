//! The cues of each kind of show, with the poses that its functions need.

use pullsmith_rules::limits::MODEL_DATA;

use super::layout::Parts;
use super::pose::{HALF_TURN, Pose, UNTURNED, rounded};
use super::room::DISTANCE;
use super::{ShowKind, Size};

/// The two parts of a torn wrapper have its model number plus once and twice this.
const TORN_OFFSET: u32 = 3_000_000;
const LAST_THAT_TEARS: u32 = MODEL_DATA - 2 * TORN_OFFSET;

const WRAPPER_HEIGHT: f64 = 1.4;

/// Returns the model numbers of a wrapper's strip and of the rest of it, if the game can tell them apart.
pub fn torn_model_data(wrapper: u32) -> Option<[u32; 2]> {
    (wrapper <= LAST_THAT_TEARS).then_some([wrapper + TORN_OFFSET, wrapper + 2 * TORN_OFFSET])
}

/// Each cue ends with the ticks until the next.
struct Script {
    size: Size,
    cues: Vec<String>,
}

impl Script {
    fn new(size: Size) -> Self {
        Self { size, cues: Vec::new() }
    }

    fn with(mut self, cue: &str, arguments: &str, wait: u32) -> Self {
        self.cues.push(format!("{{cue:\"{cue}\",{arguments}wait:{wait}}}"));
        self
    }

    fn cue(self, cue: &str, wait: u32) -> Self {
        self.with(cue, "", wait)
    }

    /// The client glides the props with this tag to `pose` in so many ticks.
    fn glide(self, part: &str, pose: Pose, ticks: u32, wait: u32) -> Self {
        let arguments = format!("part:\"{part}\",pose:{},duration:{ticks},", pose.moved(self.size));
        self.with("move", &arguments, wait)
    }

    fn sound(self, name: &str) -> Self {
        self.with("sound", &format!("name:\"{name}\","), 1)
    }

    fn remove(self, parts: &[&str]) -> Self {
        parts.iter().fold(self, |script, part| script.with("remove", &format!("part:\"{part}\","), 1))
    }

    fn list(&self) -> String {
        format!("[{}]", self.cues.join(","))
    }
}

fn heading() -> Pose {
    Pose::at(0.0, 0.96, 0.45).nearer(0.05)
}

fn star() -> Pose {
    Pose::at(-1.9, 2.2, 0.0).nearer(-0.5)
}

fn tear_pack(script: Script) -> Script {
    let wrapper = Pose::at(0.0, 0.0, WRAPPER_HEIGHT).nearer(0.2);
    let shake = |script: Script, roll: f64| script.glide("wrapper", wrapper.rolled(roll), 2, 2);
    let script = script.glide("wrapper", wrapper, 6, 7).sound("rustle");
    [4.0, -4.0, 6.0, -6.0, 8.0, -8.0, 0.0]
        .into_iter()
        .fold(script, shake)
        .cue("collect", 1)
        .sound("tear")
        .cue("tear", 1)
        .glide("strip", Pose { right: 0.3, up: 0.14, ..wrapper }.rolled(-14.0), 4, 4)
        .glide("strip", Pose::at(1.7, 0.9, 0.0).rolled(-80.0), 6, 3)
        .glide("packet", Pose { up: -1.1, ..wrapper }.hidden(), 12, 1)
        .cue("deal", 2)
        .cue("pause", 8)
        .remove(&["wrapper"])
}

fn fly_wish(script: Script) -> Script {
    script
        .glide("wish", Pose::at(0.0, -0.3, 0.8), 5, 8)
        .sound("wish")
        .glide("wish", Pose::at(0.0, 3.2, 0.0).rolled(170.0), 10, 14)
        .glide("star", Pose::at(0.0, 0.0, 1.5).nearer(0.1).rolled(-150.0), 16, 15)
        .sound("impact")
        .cue("burst", 1)
        .glide("flash", Pose::at(0.0, 0.0, 3.0).nearer(-0.2).rolled(30.0), 6, 9)
        .cue("collect", 1)
        .glide("star", Pose::default(), 5, 1)
        .glide("flash", Pose::default().nearer(-0.2).rolled(90.0), 8, 1)
        .cue("deal", 2)
        .cue("pause", 6)
        .remove(&["wish", "star", "flash"])
}

fn cues(kind: ShowKind, size: Size) -> String {
    let script = Script::new(size).glide("heading", heading(), 4, 1);
    let script = match kind {
        ShowKind::Pack => tear_pack(script),
        ShowKind::Wish => fly_wish(script),
    };
    script
        .cue("invite", 6)
        .cue("reveal", 1)
        .cue("summarize", 24)
        .cue("feature", 1)
        .cue("pause", 20)
        .remove(&["clicker", "label", "picture", "light"])
        .glide("body", Pose::default(), 5, 6)
        .list()
}

pub fn function(kind: ShowKind, size: Size) -> String {
    let large = Parts::large(kind);
    let finale = Script::new(size).cue("clear", 5).cue("enlarge", 8).glide(
        "light",
        large.light.rolled(-100.0),
        60,
        40,
    );
    // A pack's cards are items and begin face down. A prize's frame is a text, which is seen from one side only.
    let face_up = if kind == ShowKind::Pack { UNTURNED } else { HALF_TURN };
    let centre = Pose::default();
    let members = [
        ("distance", format!("\"{}\"", rounded(DISTANCE * size.scale))),
        ("spot", format!("\"{}\"", Pose::at(0.0, 0.42 * WRAPPER_HEIGHT, 0.0).nearer(0.2).spot(size))),
        ("hidden_heading", heading().hidden().whole(size, HALF_TURN)),
        ("hidden_star", star().whole(size, HALF_TURN)),
        ("hidden_text", centre.nearer(-0.2).whole(size, HALF_TURN)),
        ("hidden_item", Pose::at(0.0, -0.8, 0.0).whole(size, UNTURNED)),
        ("for_cards", format!("{{stacked:{},face_up:{face_up}}}", centre.whole(size, HALF_TURN))),
        ("large_body", large.body.moved(size)),
        ("large_picture", large.picture.moved(size)),
        ("large_caption", large.caption.moved(size)),
        ("large_light", large.light.moved(size)),
        ("finale", finale.list()),
        ("cues", cues(kind, size)),
    ];
    let members = members.map(|(key, value)| format!("{key}:{value}")).join(",");
    let mut function = format!("data modify storage pullsmith:work stage merge value {{{members}}}\n");
    if kind == ShowKind::Pack {
        function += &torn_numbers();
    }
    function
}

/// These commands work out what [`torn_model_data`] does. A wrapper that cannot tear stands in for its parts.
fn torn_numbers() -> String {
    let part = |key| {
        format!(
            "execute store result storage pullsmith:work stage.{key} int 1 run scoreboard players operation #model pullsmith += #offset pullsmith\n"
        )
    };
    format!(
        "execute store result score #model pullsmith run data get storage pullsmith:work stage.m\n\
         scoreboard players set #offset pullsmith 0\n\
         execute if score #model pullsmith matches ..{LAST_THAT_TEARS} run scoreboard players set #offset pullsmith {TORN_OFFSET}\n{}{}",
        part("strip"),
        part("packet")
    )
}
