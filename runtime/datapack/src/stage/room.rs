//! Finds the largest stage that there is room for.

use super::pose::{Pose, rounded};
use super::{SIZES, Size};

/// How far the largest stage is from the player's eyes.
pub const DISTANCE: f64 = 2.4;

/// How far its cards and their names reach from its centre.
const HALF_WIDTH: f64 = 2.05;
const HALF_HEIGHT: f64 = 1.1;

pub fn choose_size() -> String {
    let line = |Size { name, .. }| {
        format!(
            "execute if function pullsmith:stage/fits/{name} run return run function pullsmith:stage/take_size {{size:\"{name}\"}}\n"
        )
    };
    SIZES.map(line).concat()
}

/// The function runs at the player's eyes.
pub fn fits(size: Size) -> String {
    let point = |across: f64, up: f64, depth: f64| {
        Pose::at(across * HALF_WIDTH * depth, up * HALF_HEIGHT * depth, 0.0).nearer(-DISTANCE * depth)
    };
    let rows = |depth: f64, columns: &'static [f64]| {
        [-1.0, 0.0, 1.0]
            .into_iter()
            .flat_map(move |up| columns.iter().map(move |&across| point(across, up, depth)))
    };
    let points = rows(1.0, &[-1.0, -0.5, 0.0, 0.5, 1.0]).chain(rows(0.55, &[-1.0, 0.0, 1.0]));
    let mut tests: Vec<String> =
        points.map(|point| format!("if block {} #minecraft:replaceable", point.spot(size))).collect();

    tests.push(format!("positioned ^ ^ ^{}", rounded(DISTANCE * size.scale)));
    tests.extend(SIZES.map(|other| {
        let reach = rounded(HALF_WIDTH * (size.scale + other.scale));
        format!("unless entity @e[tag=pullsmith.heading,tag=pullsmith.{},distance=..{reach}]", other.name)
    }));
    // The smallest stage is within arm's reach, in front of any player or stand. Those are measured by their feet.
    if size.scale > SIZES[SIZES.len() - 1].scale {
        let reach = rounded(HALF_WIDTH * size.scale);
        tests.push(format!(
            "positioned ~ ~-1.2 ~ unless entity @e[tag=pullsmith.pedestal,distance=..{reach}]"
        ));
        let reach = rounded(0.7 * reach);
        tests
            .push(format!("unless entity @a[tag=!pullsmith.placing,gamemode=!spectator,distance=..{reach}]"));
    }
    format!("execute {} run return 1\nreturn 0\n", tests.join(" "))
}
