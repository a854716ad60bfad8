//! Checks the `database` setting. No message repeats it, as it may hold a password.

use crate::faults::Faults;
use crate::source::Span;

const FORMS: &str = "write a file's path such as \"state/ledger.sqlite\", \
    or a URL like \"postgres://USER:PASSWORD@HOST/DATABASE\"";

/// Reports a value that the ledger would refuse, or would mistake for the name of a new, empty file.
pub fn check(database: &str, span: Span, faults: &mut Faults) {
    let lower = database.to_ascii_lowercase();
    let scheme = lower.split_once(':').map_or("", |(scheme, _)| scheme);
    let (message, hint) = match scheme {
        _ if database.starts_with("postgres://") || database.starts_with("postgresql://") => return,
        "postgres" | "postgresql" => ("a PostgreSQL URL begins with `postgres://`, in lower case", FORMS),
        "jdbc" if lower.starts_with("jdbc:postgresql:") => {
            ("a JDBC URL is for Java programs", "leave out `jdbc:`")
        }
        "sqlite" | "sqlite3" | "file" => (
            "an SQLite ledger is named by its path, not by a URL",
            "write only the path, such as \"state/ledger.sqlite\"",
        ),
        _ if lower.contains("://") || ["jdbc", "mysql", "mariadb"].contains(&scheme) => {
            ("the ledger is kept in SQLite or PostgreSQL, and this URL is for neither", FORMS)
        }
        _ if ["postgres:", "postgresql:", "password=", "host="].iter().any(|word| lower.contains(word)) => {
            ("`database` takes a URL, not a list of connection settings", FORMS)
        }
        _ if database == ":memory:" => {
            return faults.warning(span, "the ledger is always on disk, so this names a file", FORMS);
        }
        _ => return,
    };
    // An earlier ledger may really be in a file of such a name, and it must keep loading.
    if ["://", "postgres:", "postgresql:", "password=", "host="].iter().any(|word| database.contains(word)) {
        faults.error(span, message, hint);
    } else {
        faults.warning(span, format!("{message}, so this names a file"), hint);
    }
}
