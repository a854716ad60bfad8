//! Reads a connection URL as `psql` does. The driver knows only some of its options, and adds to the URL's host and
//! port where `psql` replaces them, so the options are gathered here and handed over as keywords.

use std::collections::BTreeMap;
use std::time::Duration;

use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::tls::{self, Check, TlsOptions};
use crate::LedgerError;
use crate::location::UrlParts;

/// These options change nothing for a client that speaks only UTF-8 and protocol 3.0, without GSSAPI or compression.
const IGNORED: [&str; 8] = [
    "client_encoding",
    "gssdelegation",
    "gsslib",
    "krbsrvname",
    "max_protocol_version",
    "min_protocol_version",
    "sslcompression",
    "sslkeylogfile",
];

/// Ignoring one of these options would connect less safely, or to another place, than was asked. Each comes with
/// advice.
const UNSUPPORTED: [(&str, &str); 8] = [
    ("gssencmode", "use `sslmode=verify-full`"),
    ("replication", "leave it out"),
    ("require_auth", "`channel_binding=require` insists on SCRAM"),
    ("requirepeer", "leave it out"),
    ("service", "put the service's options in the URL"),
    ("sslcrl", "leave it out, and replace a revoked authority in `sslrootcert`"),
    ("sslcrldir", "leave it out, and replace a revoked authority in `sslrootcert`"),
    ("sslpassword", "decrypt the key with `openssl pkey`"),
];

/// Where `psql` looks when no host is named, on Debian and Red Hat and in PostgreSQL's own builds.
const DEFAULT_HOSTS: &str = if cfg!(unix) { "/var/run/postgresql,/tmp" } else { "localhost" };

type Options = BTreeMap<String, String>;

fn parse_config(text: &str) -> Result<Config, String> {
    text.parse().map_err(|error| LedgerError::from(error).cause())
}

fn gather(parts: &UrlParts) -> Result<Options, String> {
    let base = parse_config(&parts.base)?;
    let hosts = base.get_hosts().iter().map(|host| match host {
        Host::Tcp(name) => name.clone(),
        #[cfg(unix)]
        Host::Unix(path) => path.to_string_lossy().into_owned(),
    });
    let named = [
        ("host", hosts.collect::<Vec<_>>().join(",")),
        ("port", base.get_ports().iter().map(u16::to_string).collect::<Vec<_>>().join(",")),
        ("user", base.get_user().unwrap_or_default().to_owned()),
        ("dbname", base.get_dbname().unwrap_or_default().to_owned()),
    ];
    let mut options = Options::from(named.map(|(key, value)| (key.to_owned(), value)));
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    for parameter in &parts.parameters {
        let (key, value) = parameter.split_once('=').ok_or("each option in the URL must be `name=value`")?;
        let (key, value) = match (decode(key).as_str(), decode(value).as_str()) {
            ("ssl", "true") | ("requiressl", "1") => ("sslmode".into(), "require".into()),
            ("requiressl", _) | ("gssencmode", "disable" | "prefer") => continue,
            ("keepalives_count", count) => ("keepalives_retries".into(), count.into()),
            ("target_session_attrs", "primary") => ("target_session_attrs".into(), "read-write".into()),
            (key, value) => (key.to_owned(), value.to_owned()),
        };
        options.insert(key, value);
    }
    options.retain(|key, value| !value.is_empty() && !IGNORED.contains(&key.as_str()));
    match UNSUPPORTED.iter().find(|(key, _)| options.contains_key(*key)) {
        Some((key, instead)) => Err(format!("Pullsmith does not support the option `{key}`; {instead}")),
        None => Ok(options),
    }
}

fn take_tls(options: &mut Options) -> Result<(SslMode, TlsOptions), String> {
    let (mode, roots) = (options.remove("sslmode"), options.remove("sslrootcert"));
    let (mode, check) = match (mode.as_deref(), roots.as_deref()) {
        (Some("disable"), _) => (SslMode::Disable, Check::Nothing),
        (Some("verify-full"), _) | (_, Some("system")) => (SslMode::Require, Check::IssuerAndName),
        (Some("verify-ca"), None) => return Err("`sslmode=verify-ca` needs `sslrootcert`".to_owned()),
        (Some("verify-ca" | "require" | "prefer" | "allow") | None, Some(_)) => {
            (SslMode::Require, Check::Issuer)
        }
        (Some("require"), None) => (SslMode::Require, Check::Nothing),
        (Some("prefer" | "allow") | None, None) => (SslMode::Prefer, Check::Nothing),
        _ => {
            return Err(
                "`sslmode` must be disable, allow, prefer, require, verify-ca or verify-full".to_owned()
            );
        }
    };
    let sends_certificate = options.remove("sslcertmode").is_none_or(|mode| mode != "disable");
    let client = match (options.remove("sslcert"), options.remove("sslkey")) {
        (Some(_), None) | (None, Some(_)) => return Err("give both `sslcert` and `sslkey`".to_owned()),
        (certificate, key) => certificate.zip(key).filter(|_| sends_certificate),
    };
    let tls = TlsOptions {
        check,
        roots: roots.filter(|file| file != "system"),
        client,
        sends_name: options.remove("sslsni").is_none_or(|sni| sni != "0"),
        oldest_version: options.remove("ssl_min_protocol_version"),
        newest_version: options.remove("ssl_max_protocol_version"),
    };
    Ok((mode, tls))
}

/// Returns the password on the first matching line of a `.pgpass` file. Its lines are
/// `host:port:database:user:password`.
fn password_in(file: &str, options: &Options) -> Result<Option<String>, String> {
    let text = std::fs::read_to_string(file)
        .map_err(|error| format!("`passfile` {file} cannot be read: {error}"))?;
    let first = |key: &str| options.get(key).and_then(|list| list.split(',').next());
    let host =
        first("host").filter(|host| !host.starts_with('/')).or(first("hostaddr")).or(Some("localhost"));
    let wanted = [host, first("port").or(Some("5432")), first("dbname").or(first("user")), first("user")];
    let fits = |line: &str| {
        let (mut fields, mut letters) = (vec![String::new()], line.chars());
        while let Some(letter) = letters.next() {
            match letter {
                ':' => fields.push(String::new()),
                '\\' => fields.last_mut()?.extend(letters.next()),
                _ => fields.last_mut()?.push(letter),
            }
        }
        let is_match =
            fields.iter().zip(wanted).all(|(field, wanted)| field == "*" || Some(field.as_str()) == wanted);
        fields.into_iter().nth(wanted.len()).filter(|_| is_match)
    };
    Ok(text.lines().find_map(fits))
}

/// Parses a URL. The password is taken out first, so that no error can contain it.
pub fn parse(url: &str) -> Result<(Config, MakeRustlsConnect), String> {
    let parts = UrlParts::of(url);
    let mut options = gather(&parts)?;
    let (mode, tls) = take_tls(&mut options)?;
    let password = parts.password.map(|password| percent_decode_str(&password).collect());
    let password = match (
        password.or_else(|| std::env::var("PGPASSWORD").ok().map(String::into_bytes)),
        options.remove("passfile"),
    ) {
        (None, Some(file)) => password_in(&file, &options)?.map(String::into_bytes),
        (password, _) => password,
    };
    let name = options.remove("fallback_application_name").unwrap_or_else(|| "pullsmith".to_owned());
    options.entry("application_name".to_owned()).or_insert(name);
    if !options.contains_key("hostaddr") {
        options.entry("host".to_owned()).or_insert_with(|| DEFAULT_HOSTS.to_owned());
    }
    let keyword = |(key, value): (&String, &String)| {
        format!("{key}='{}' ", value.replace('\\', r"\\").replace('\'', r"\'"))
    };
    let mut config = parse_config(&options.iter().map(keyword).collect::<String>())?;
    if let Some(password) = password {
        config.password(password);
    }
    if config.get_connect_timeout().is_none() {
        config.connect_timeout(Duration::from_secs(4));
    }
    config.ssl_mode(mode);
    Ok((config, tls::connector(&tls)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn config(url: &str) -> Config {
        parse(url).map(|(config, _)| config).unwrap()
    }

    #[test]
    fn options_replace_the_parts_of_the_url_and_may_hold_an_at_sign() {
        let found =
            config("postgres://ash:p@ss@one/cards?port=6543&host=two&user=admin@srv&options=-c%20a%3D'b'");
        assert_eq!((found.get_hosts(), found.get_ports()), (&[Host::Tcp("two".into())][..], &[6543][..]));
        assert_eq!((found.get_user(), found.get_password()), (Some("admin@srv"), Some(&b"p@ss"[..])));
        assert_eq!((found.get_dbname(), found.get_options()), (Some("cards"), Some("-c a='b'")));
        assert_eq!(config("postgres://db:5433/cards?user=admin@srv").get_ports(), [5433]);
        assert!(!config("postgresql:///cards").get_hosts().is_empty());
    }

    #[test]
    fn a_url_may_have_what_a_web_url_cannot() {
        let found = config("postgres://ash:a/b?c#d@one:5433,two:5434/cards");
        assert_eq!((found.get_password(), found.get_ports()), (Some(&b"a/b?c#d"[..]), &[5433, 5434][..]));
        assert_eq!(config("postgres://ash@/cards?host=db").get_hosts(), [Host::Tcp("db".into())]);
        assert_eq!(config("postgres://db/cards?password=a+b%26c").get_password(), Some(&b"a+b&c"[..]));
    }

    #[test]
    fn what_psql_takes_is_taken_or_refused_by_name() {
        let url = "postgres://db/cards?client_encoding=utf8&gssencmode=disable&keepalives_count=3&sslcompression=0\
                   &target_session_attrs=primary&fallback_application_name=lobby&sslsni=1&sslrootcert=&ssl=true\
                   &ssl_min_protocol_version=TLSv1.2&";
        let found = config(url);
        assert_eq!((found.get_keepalives_retries(), found.get_application_name()), (Some(3), Some("lobby")));
        assert_eq!(found.get_ssl_mode(), SslMode::Require);
        for option in
            ["gssencmode=require", "sslcrl=a", "nonsense=1", "sslcert=a", "ssl_max_protocol_version=TLSv1"]
        {
            let refusal = parse(&format!("postgres://db/cards?{option}")).err().unwrap();
            assert!(refusal.contains(option.split('=').next().unwrap()), "{refusal}");
        }
    }

    #[test]
    fn a_password_file_is_searched_for_the_first_line_that_fits() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "# A comment\r\nother:*:*:*:no\r\ndb:5432:*:ash:a\\:b\\\\\r\n*:*:*:*:last\r\n")
            .unwrap();
        let found =
            |url| password_in(file.path().to_str().unwrap(), &gather(&UrlParts::of(url)).unwrap()).unwrap();
        assert_eq!(found("postgres://ash@db/cards").as_deref(), Some("a:b\\"));
        assert_eq!(found("postgres://ash@db:1/cards").as_deref(), Some("last"));
    }
}
