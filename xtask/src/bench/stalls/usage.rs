//! What a running process and its children use, as Linux's `/proc` tells it.

use std::fs;

use anyhow::{Context, Result};

/// `USER_HZ`, which is part of the kernel's stable interface.
const TICKS_PER_SECOND: f64 = 100.0;

/// User and system time, with that of the children that have ended.
pub fn cpu_seconds(pid: u32) -> Result<f64> {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat"))?;
    let (_, after_name) = stat.rsplit_once(") ").context("/proc has an unknown format")?;
    let ticks = after_name.split(' ').skip(11).take(4).map(str::parse::<f64>);
    Ok(ticks.sum::<Result<f64, _>>()? / TICKS_PER_SECOND)
}

/// Resident memory, with that of the children that are running. A process that has ended has none.
pub fn megabytes(pid: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next());
    let own = kibibytes.and_then(|text| text.parse::<f64>().ok()).unwrap_or(0.0) * 1024.0 / 1e6;
    own + children(pid).into_iter().map(megabytes).sum::<f64>()
}

fn children(pid: u32) -> Vec<u32> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    let lists: String =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok()).collect();
    lists.split_whitespace().filter_map(|child| child.parse().ok()).collect()
}
