//! Tells from its path what a file in `assets/`, or in a merged pack, is for.

pub const ASSETS: &str = "assets";
pub const MCMETA: &str = "pack.mcmeta";

/// What operating systems, file servers and version control leave in folders, in lower case.
const LITTER: &str = "__macosx .ds_store .appledouble thumbs.db ehthumbs.db desktop.ini icon\r .directory \
    @eadir .git .gitkeep .gitignore .gitattributes .svn .mcassetsroot";

fn is_litter(path: &str) -> bool {
    path.to_lowercase().split('/').any(|name| {
        name.starts_with("._")
            || name.ends_with("zone.identifier")
            || name.ends_with('~')
            || LITTER.split(' ').any(|litter| litter == name)
    })
}

/// Returns whether a merge reads the file at this path from a pack's top.
pub fn is_merged(path: &str) -> bool {
    path == MCMETA || (path.split('/').take(2).any(|folder| folder == ASSETS) && !is_litter(path))
}

/// Returns whether a path below `assets/<namespace>/` is an input for drawing, rather than a file that goes into the
/// pack unchanged.
pub fn is_ingredient(path: &str) -> bool {
    ["textures/tcg/", "textures/gacha/", "templates/", "fonts/"].iter().any(|folder| path.starts_with(folder))
}
