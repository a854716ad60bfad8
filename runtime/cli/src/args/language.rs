//! The arguments of `language`.

use clap::Subcommand;
use pullsmith_lang::ENGLISH;

#[derive(Subcommand)]
pub enum Language {
    /// List the languages that players can choose [default]
    List,
    /// Show a player's language
    Show {
        /// A name or a UUID
        player: String,
    },
    /// Choose a player's language, for the pages and for chat
    Set {
        /// A name or a UUID
        player: String,
        /// A tag, such as fr or pt-BR
        language: String,
    },
    /// Forget a player's choice, so that their browser or the server's default decides
    Reset {
        /// A name or a UUID
        player: String,
    },
    /// Print the built-in messages of a language, to copy into config/lang
    Messages {
        /// A tag, such as fr or pt-BR
        #[arg(default_value = ENGLISH)]
        language: String,
    },
}
