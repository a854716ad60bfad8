//! The flags of `connect`.

use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Connect {
    /// The Minecraft server's folder, which holds its server.properties
    pub dir: PathBuf,
    /// Say what would change, and change nothing
    #[arg(long)]
    pub dry_run: bool,
    /// Where players reach Pullsmith, such as https://cards.example.org
    #[arg(long, value_name = "URL", value_parser = public_url)]
    pub public_url: Option<String>,
    /// Let this player manage banners from the game. It may be given more than once
    #[arg(long, value_name = "PLAYER")]
    pub admin: Vec<String>,
    /// Fold in the resource pack that the game offers now: a download of it, or else this copy
    #[arg(long, value_name = "ZIP", num_args = 0..=1, require_equals = true)]
    pub merge: Option<Option<PathBuf>>,
    /// The world's folder [default: the level-name of server.properties]
    #[arg(long, value_name = "DIR")]
    pub world: Option<PathBuf>,
    /// Do not draw Pokémon from Cobblemon's jar
    #[arg(long)]
    pub no_models: bool,
    /// Do not copy the sets of Cobblemon: TCG
    #[arg(long)]
    pub no_sets: bool,
}

fn public_url(typed: &str) -> Result<String, &'static str> {
    pullsmith_content::public_url(typed).ok_or("write a plain address that begins with https:// or http://")
}
