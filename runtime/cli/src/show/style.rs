//! Colours, symbols, numbers and tables.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use comfy_table::{CellAlignment, LineStyle, Table, TableStyle};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use pullsmith_rules::chance::{one_in, percent};
use pullsmith_view::Grade;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const ERROR: Style = AnsiColor::Red.on_default().bold();
pub const GOLD: Style = AnsiColor::Yellow.on_default().bold();
const PURPLE: Style = AnsiColor::Magenta.on_default().bold();
const BLUE: Style = AnsiColor::Cyan.on_default();
const GREEN: Style = AnsiColor::Green.on_default();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The name of a rarity or a tier, with the symbol and the colour of its grade.
pub fn graded(name: &str, grade: Grade) -> String {
    let (symbol, style) = match grade {
        Grade::Common => ('●', Style::new()),
        Grade::Uncommon => ('◆', GREEN),
        Grade::Rare => ('★', BLUE),
        Grade::Ultra => ('✶', PURPLE),
        Grade::Legendary => ('✦', GOLD),
    };
    paint(style, format!("{symbol} {name}"))
}

/// `4.167% (1 in 24)`.
pub fn chance(probability: f64) -> String {
    match one_in(probability).as_str() {
        "" => percent(probability),
        one_in => format!("{} {}", percent(probability), paint(DIM, format!("({one_in})"))),
    }
}

pub fn time(time: Timestamp, zone: &TimeZone) -> String {
    time.to_zoned_datetime(zone.clone()).strftime("%a %Y-%m-%d %H:%M %Z").to_string()
}

/// A heading that begins with `>` sets its column to the right.
pub fn table(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut table = Table::new();
    table.load_style(TableStyle::new().header_separator(LineStyle::none().fill('─')));
    table
        .set_header(headings.iter().map(|heading| paint(BOLD, heading.trim_start_matches('>'))))
        .add_rows(rows);
    for (column, _) in table.column_iter_mut().zip(headings).filter(|(_, heading)| heading.starts_with('>')) {
        column.set_cell_alignment(CellAlignment::Right);
    }
    table.trim_fmt() + "\n"
}
