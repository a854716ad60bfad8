//! Open and upcoming banners.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use pullsmith_engine::{BannerChange, BannerList};
use pullsmith_rules::calendar::{Opening, Source};
use pullsmith_view::Wording;

use super::style::{BOLD, DIM, GOLD, paint, table, time};

fn span(from: Timestamp, to: Timestamp) -> String {
    Wording::built_in().english().duration(to.duration_since(from).as_secs().try_into().unwrap_or(0))
}

pub fn banners(list: &BannerList) -> String {
    let zone = TimeZone::get(&list.time_zone).unwrap_or(TimeZone::UTC);
    let when = |instant: Timestamp| {
        format!("{} {}", time(instant, &zone), paint(DIM, format!("in {}", span(list.at, instant))))
    };
    let row = |opening: &Opening, times: &[String]| {
        let by = match opening.source {
            Source::Rotation => "rotation",
            Source::Schedule => "schedule",
            Source::Manual => "hand",
            Source::Permanent => "permanent",
        };
        let first = [
            opening.id.clone(),
            opening.name.clone(),
            paint(GOLD, opening.featured.join(", ")),
            by.to_owned(),
        ];
        [&first[..], times].concat()
    };
    let open =
        list.active.iter().map(|opening| row(opening, &[opening.ends.map_or("never".to_owned(), when)]));
    let mut text = match list.active.len() {
        0 => "No banner is open.\n".to_owned(),
        _ => format!(
            "{}\n{}",
            paint(BOLD, "Open"),
            table(&["Banner", "Name", "Featured", "By", "Closes"], open)
        ),
    };
    if !list.upcoming.is_empty() {
        let upcoming = list.upcoming.iter().filter_map(|opening| {
            let (starts, ends) = opening.starts.zip(opening.ends)?;
            Some(row(opening, &[when(starts), span(starts, ends)]))
        });
        text += &format!(
            "\n{}\n{}",
            paint(BOLD, "Upcoming"),
            table(&["Banner", "Name", "Featured", "By", "Opens", "For"], upcoming)
        );
    }
    text
}

pub fn banner_change(change: &BannerChange) -> String {
    match change.starts.zip(change.ends) {
        Some((starts, ends)) => {
            let (from, to) = (time(starts, &TimeZone::UTC), time(ends, &TimeZone::UTC));
            format!("{} runs from {from} to {to} ({}).", change.id, span(starts, ends))
        }
        None if change.open => format!(
            "{} is stopped, but the rotation or its schedule has it open; --force closes it.",
            change.id
        ),
        None => format!("{} is closed.", change.id),
    }
}
