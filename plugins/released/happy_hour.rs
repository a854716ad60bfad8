//! Better shiny odds at set times.

use pullsmith_sdk::{Banner, BannerRule, Pull, Recipe, banner_rule};

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct HappyHour {
    from: Clock,
    /// The first minute after it. One before `from` is on the next day.
    until: Clock,
    /// What the shiny chance is multiplied by.
    factor: u32,
    /// The days on which it begins. By default, all.
    days: Option<Vec<Day>>,
    time_zone: Option<String>,
}

/// Minutes since midnight, written `18:30`.
#[derive(serde::Deserialize)]
#[serde(try_from = "String")]
struct Clock(u32);

impl TryFrom<String> for Clock {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.split_once(':').map(|(hour, minute)| (hour.parse::<u32>(), minute.parse::<u32>())) {
            Some((Ok(hour @ 0..24), Ok(minute @ 0..60))) => Ok(Self(hour * 60 + minute)),
            _ => Err(format!("`{text}` is no time of day from 00:00 to 23:59")),
        }
    }
}

#[derive(Clone, Copy, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
enum Day {
    Mon = 1,
    Tue,
    Wed,
    Thu,
    Fri,
    Sat,
    Sun,
}

const DAY_MINUTES: u32 = 24 * 60;

impl HappyHour {
    fn zone(&self) -> &str {
        self.time_zone.as_deref().unwrap_or("UTC")
    }

    fn is_on(&self, pull: &Pull<()>) -> bool {
        let now = pull.time_in(self.zone());
        let minute = u32::from(now.hour) * 60 + u32::from(now.minute);
        let since_start = |minute: u32| (minute + DAY_MINUTES - self.from.0) % DAY_MINUTES;
        let began_on = if minute >= self.from.0 { now.weekday } else { (now.weekday + 5) % 7 + 1 };
        since_start(minute) < since_start(self.until.0)
            && self.days.as_ref().is_none_or(|days| days.iter().any(|&day| day as u8 == began_on))
    }
}

impl BannerRule for HappyHour {
    type State = ();

    fn check(&self, banner: &Banner) -> Result<(), String> {
        if !banner.has_zone(self.zone()) {
            return Err(format!("there is no time zone `{}`; write one like `Europe/Berlin`", self.zone()));
        }
        if self.from.0 == self.until.0 {
            return Err("`from` and `until` are the same time".into());
        }
        if self.factor == 0 { Err("`factor` must be at least 1".into()) } else { Ok(()) }
    }

    fn finish(&self, pull: &Pull<()>) -> Option<Recipe> {
        let recipe = self.is_on(pull).then(|| pull.recipe())?;
        Some(Recipe { shiny_chance: (recipe.shiny_chance * f64::from(self.factor)).min(1.0), ..recipe })
    }
}

banner_rule!(HappyHour);

#[cfg(test)]
mod tests {
    use pullsmith_sdk::LocalTime;
    use pullsmith_sdk::fake::Fake;

    use super::*;

    fn shiny_chance(day: Day, hour: u8, minute: u8) -> Option<f64> {
        let (from, until) = (Clock(23 * 60), Clock(60));
        let rule = HappyHour { from, until, factor: 4, days: Some(vec![Day::Sun]), time_zone: None };
        let time = Some(LocalTime { year: 2027, month: 1, day: 1, weekday: day as u8, hour, minute });
        let recipe = Recipe {
            min_level: 5,
            max_level: 5,
            min_perfect_ivs: 0,
            max_perfect_ivs: 0,
            shiny_chance: 0.125,
        };
        let pull = Fake { time, recipe: Some(recipe), ..Fake::default() }.pull::<HappyHour>();
        rule.finish(&pull).map(|recipe| recipe.shiny_chance)
    }

    #[test]
    fn it_runs_past_midnight_from_the_day_on_which_it_began() {
        assert_eq!(shiny_chance(Day::Sun, 22, 59), None);
        assert_eq!(shiny_chance(Day::Sun, 23, 0), Some(0.5));
        assert_eq!(shiny_chance(Day::Mon, 0, 59), Some(0.5));
        assert_eq!(shiny_chance(Day::Mon, 1, 0), None);
        assert_eq!(shiny_chance(Day::Sun, 0, 30), None);
    }
}
