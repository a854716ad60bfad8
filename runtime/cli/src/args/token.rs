//! The flags of `token`.

use clap::Subcommand;
use pullsmith_ledger::Role;

#[derive(Subcommand)]
pub enum Token {
    /// Make a token and print it, once. Only its hash is kept
    Create {
        /// admin may do anything, game acts for players, and grant only credits them
        #[arg(long)]
        role: Role,
        /// What it is for. The list shows it, and so do the receipts of its grants
        #[arg(long)]
        name: Option<String>,
        /// Keep its idempotency keys apart from other tokens'. Give its replacement the same scope
        #[arg(long, value_name = "SCOPE")]
        key_scope: Option<String>,
    },
    /// List the tokens
    List,
    /// Make a token stop working at once
    Revoke { id: i64 },
}
