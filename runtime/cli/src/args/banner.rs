//! The flags of `banner`.

use clap::Subcommand;
use pullsmith_engine::Run;

use super::Key;

#[derive(Subcommand)]
pub enum Banner {
    /// List the open and upcoming banners
    List {
        /// As they will be at this time (RFC 3339). It stores nothing
        #[arg(long, value_name = "TIME")]
        at: Option<String>,
    },
    /// Open a banner now, beside the rotation
    Start {
        banner: String,
        #[command(flatten)]
        ending: Ending,
        #[command(flatten)]
        key: Key,
    },
    /// End a banner's run by hand
    Stop {
        banner: String,
        /// Also cancel its runs that were scheduled by hand
        #[arg(long)]
        upcoming: bool,
        /// Also close it where the rotation or its `schedule` has it open
        #[arg(long)]
        force: bool,
        #[command(flatten)]
        key: Key,
    },
    /// Open a banner later, beside the rotation
    Schedule {
        banner: String,
        /// When it opens, such as "2027-03-26 18:00"
        #[arg(long, visible_alias = "at", value_name = "TIME")]
        start: String,
        #[command(flatten)]
        ending: Ending,
        #[command(flatten)]
        key: Key,
    },
    /// Cancel one run that was scheduled by hand
    Cancel {
        banner: String,
        /// When it would open, such as "2027-03-26 18:00"
        #[arg(long, visible_alias = "at", value_name = "TIME")]
        start: String,
        /// When it would close, if two runs have the same start
        #[arg(long, value_name = "TIME")]
        end: Option<String>,
        /// The zone of times that have no offset [default: that of the rotation]
        #[arg(long, value_name = "ZONE")]
        time_zone: Option<String>,
        #[command(flatten)]
        key: Key,
    },
    /// Put the files live now, even those that are deferred because they look half uploaded
    Reload,
}

#[derive(clap::Args)]
pub struct Ending {
    /// How long it runs, such as 48h [default: the banner's `duration`]
    #[arg(long, visible_alias = "for")]
    duration: Option<String>,
    /// When it closes
    #[arg(long, visible_alias = "until", value_name = "TIME", conflicts_with = "duration")]
    end: Option<String>,
    /// The zone of times that have no offset [default: that of the rotation]
    #[arg(long, value_name = "ZONE")]
    time_zone: Option<String>,
}

impl Ending {
    pub fn run_from(self, start: Option<String>) -> Run {
        Run { start, duration: self.duration, end: self.end, time_zone: self.time_zone }
    }
}
