//! Makes all of an import's changes, or none. They are staged in a folder that the scanner skips, and then
//! renamed into place.

use std::path::{Path, PathBuf};
use std::{fs, io};

pub enum Change {
    Write { to: PathBuf, bytes: Vec<u8> },
    Copy { from: PathBuf, to: PathBuf },
    Remove(PathBuf),
}

/// The path that could not be changed, and why.
pub type Failure = (PathBuf, io::Error);

fn at(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| (path.to_owned(), error)
}

impl Change {
    pub fn target(&self) -> &Path {
        match self {
            Self::Write { to, .. } | Self::Copy { to, .. } | Self::Remove(to) => to,
        }
    }

    fn stage(&self, staged: &Path) -> io::Result<()> {
        fs::create_dir_all(staged.parent().unwrap_or(staged))?;
        match self {
            Self::Write { bytes, .. } => {
                let mut file = fs::File::create(staged)?;
                io::Write::write_all(&mut file, bytes)?;
                file.sync_all()?;
            }
            Self::Copy { from, .. } => {
                io::copy(&mut fs::File::open(from)?, &mut fs::File::create(staged)?)?;
            }
            Self::Remove(_) => return Ok(()),
        }
        match fs::metadata(self.target()) {
            Ok(old) if old.is_file() => fs::set_permissions(staged, old.permissions()),
            _ => Ok(()),
        }
    }
}

/// Waits until no other import is at work in `root`, and keeps others waiting until the file is dropped.
pub fn lock(root: &Path) -> io::Result<fs::File> {
    // Windows can neither open nor lock a folder as a file, and an import that fails must leave nothing in the root.
    let file = if cfg!(windows) {
        let hash = blake3::hash(root.canonicalize()?.as_os_str().as_encoded_bytes());
        let path = std::env::temp_dir().join(format!("pullsmith-import-{}.lock", &hash.to_hex()[..16]));
        fs::File::options().read(true).write(true).create(true).truncate(false).open(path)?
    } else {
        fs::File::open(root)?
    };
    file.lock().map(|()| file)
}

/// One step, which renames a staged file into place. A step without one removes its target.
struct Step {
    staged: Option<PathBuf>,
    target: PathBuf,
    /// Where the file that was there is kept meanwhile.
    saved: Option<PathBuf>,
}

/// Changes take effect in their order. A folder that is new appears whole, with one rename.
pub fn apply(set_folder: &Path, changes: &[Change]) -> Result<(), Failure> {
    if changes.is_empty() {
        return Ok(());
    }
    // The files are staged as near to their targets as possible, since a rename cannot leave its file system.
    let near = set_folder.ancestors().find(|folder| folder.exists()).unwrap_or(set_folder);
    let stage = tempfile::Builder::new().prefix(".import-").tempdir_in(near).map_err(at(near))?;
    let mut steps: Vec<Step> = Vec::new();
    for (index, change) in changes.iter().enumerate() {
        let target = change.target();
        let new_folder = target.ancestors().skip(1).take_while(|folder| !folder.exists()).last();
        let moved = new_folder.unwrap_or(target);
        let earlier = new_folder.and_then(|_| steps.iter().find(|step| step.target == moved)?.staged.clone());
        let staged = earlier.clone().unwrap_or_else(|| stage.path().join(format!("new-{index}")));
        let within = target.strip_prefix(moved).into_iter().flat_map(Path::components);
        change.stage(&staged.components().chain(within).collect::<PathBuf>()).map_err(at(target))?;
        if earlier.is_some() {
            continue;
        }
        let saved = target.is_file().then(|| stage.path().join(format!("old-{index}")));
        if let Some(saved) = &saved {
            fs::hard_link(target, saved)
                .or_else(|_| fs::copy(target, saved).map(drop))
                .map_err(at(target))?;
        }
        let staged = (!matches!(change, Change::Remove(_))).then_some(staged);
        steps.push(Step { staged, target: moved.to_owned(), saved });
    }
    for (done, step) in steps.iter().enumerate() {
        let Err(error) = step.take() else { continue };
        if steps[..done].iter().rev().try_for_each(Step::undo).is_err() {
            let kept = format!("{error}; the files that were replaced are in {}", stage.keep().display());
            return Err((step.target.clone(), io::Error::other(kept)));
        }
        return Err((step.target.clone(), error));
    }
    Ok(())
}

impl Step {
    fn take(&self) -> io::Result<()> {
        match &self.staged {
            Some(staged) => fs::rename(staged, &self.target),
            None => fs::remove_file(&self.target),
        }
    }

    fn undo(&self) -> io::Result<()> {
        match (&self.saved, &self.staged) {
            (Some(saved), _) => fs::rename(saved, &self.target),
            (None, Some(staged)) => fs::rename(&self.target, staged),
            (None, None) => Ok(()),
        }
    }
}
