//! Lays out a bar for each day, in percentages of a plot's width and height.

use serde::Serialize;

/// A name, and a figure for each day.
pub type Series = (String, Vec<f64>);

#[derive(Serialize)]
pub struct Plot {
    title: String,
    /// The figure at the top edge.
    top: f64,
    /// The name and the sum of each series.
    legend: Vec<(String, f64)>,
    width: f64,
    bars: Vec<Bar>,
    /// A figure for each day to compare its bar with.
    marks: Vec<Bar>,
}

#[derive(Serialize)]
struct Bar {
    day: usize,
    series: usize,
    figure: f64,
    x: f64,
    y: f64,
    height: f64,
}

/// Returns the least round number that is no less than `figure`, and whose half is round too.
fn round_up(figure: f64) -> f64 {
    let power = 10_f64.powf(figure.max(2.0).log10().floor());
    [1.0, 2.0, 4.0, 6.0, 8.0, 10.0]
        .into_iter()
        .map(|step| step * power)
        .find(|top| *top >= figure.max(2.0))
        .unwrap_or(figure)
}

impl Plot {
    /// The series are stacked. `expected` is empty, or has a figure for each day.
    pub fn new(title: impl Into<String>, series: Vec<Series>, expected: &[f64]) -> Self {
        let days = series.first().map_or(1, |(_, figures)| figures.len());
        let sum_on =
            |day: usize, count: usize| series[..count].iter().map(|(_, figures)| figures[day]).sum::<f64>();
        let top = round_up(
            (0..days)
                .map(|day| sum_on(day, series.len()))
                .chain(expected.iter().copied())
                .fold(0.0, f64::max),
        );
        let share = |part: f64, whole: f64| (part / whole * 1e4).round() / 100.0;
        let bar = |day: usize, series: usize, figure: f64, reach: f64| Bar {
            day,
            series,
            figure,
            x: share(day as f64 + 0.1, days as f64),
            y: share(top - reach, top),
            height: share(figure, top),
        };
        let cells = (0..days).flat_map(|day| (0..series.len()).map(move |index| (day, index)));
        let bars = cells.map(|(day, index)| bar(day, index, series[index].1[day], sum_on(day, index + 1)));
        let marks = expected.iter().enumerate().map(|(day, &figure)| bar(day, 0, figure, figure));
        Self {
            title: title.into(),
            top,
            legend: series.iter().map(|(name, figures)| (name.clone(), figures.iter().sum())).collect(),
            width: share(0.8, days as f64),
            bars: bars.filter(|bar| bar.figure > 0.0).collect(),
            marks: marks.filter(|mark| mark.figure > 0.0).collect(),
        }
    }
}
