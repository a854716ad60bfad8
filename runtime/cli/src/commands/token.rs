//! Makes, lists and revokes tokens.

use std::process::ExitCode;

use anyhow::Result;
use pullsmith_engine::Engine;
use serde_json::json;

use crate::args::Token;
use crate::output::Output;
use crate::show;

pub fn run(engine: &Engine, command: Token, output: Output) -> Result<ExitCode> {
    match command {
        // It is printed alone on its line, so that `$(…)` can capture it.
        Token::Create { role, name, key_scope } => {
            output.show(&engine.access().create_token(role, name, key_scope)?, |new| new.token.clone())
        }
        Token::List => {
            let tokens = engine.access().tokens()?;
            output.show(&json!({ "tokens": tokens }), |_| show::tokens(&tokens))
        }
        Token::Revoke { id } => {
            output.show(&engine.access().revoke_token(id)?, |token| format!("Token {} is revoked.", token.id))
        }
    }
}
