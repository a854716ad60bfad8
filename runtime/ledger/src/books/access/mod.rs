//! Who may use the API and the web app. None of this is money, so it has handles of its own.

mod sign_ins;
mod tokens;

pub use self::sign_ins::{SignIn, SignInKind};
pub use self::tokens::{Role, Token};
