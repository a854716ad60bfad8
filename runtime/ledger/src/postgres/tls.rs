//! TLS, with as much checking of the server as `sslmode` asks for.

use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{WebPkiSupportedAlgorithms, ring, verify_tls13_signature_with_raw_key};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use rustls::version::{TLS12, TLS13};
use rustls::{CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::certificate::Parsed;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Check {
    Nothing,
    Issuer,
    IssuerAndName,
}

pub struct TlsOptions {
    pub check: Check,
    /// A file of certificates. Without one, the public authorities are trusted.
    pub roots: Option<String>,
    /// The files of the client's own certificate and key.
    pub client: Option<(String, String)>,
    pub sends_name: bool,
    /// Each is a name such as `TLSv1.3`.
    pub oldest_version: Option<String>,
    pub newest_version: Option<String>,
}

#[derive(Debug)]
struct Verifier {
    check: Check,
    roots: RootCertStore,
    /// Those in the owner's file. A self-signed server presents one of them as its own.
    listed: Vec<CertificateDer<'static>>,
    algorithms: WebPkiSupportedAlgorithms,
}

fn certificates_in(option: &str, file: &str) -> Result<Vec<CertificateDer<'static>>, String> {
    let read = CertificateDer::pem_file_iter(file).and_then(Iterator::collect);
    read.map_err(|error| format!("`{option}` {file} cannot be read: {error}"))
}

pub fn connector(options: &TlsOptions) -> Result<MakeRustlsConnect, String> {
    let (check, file) = (options.check, options.roots.as_deref());
    let (mut roots, mut listed) = (RootCertStore::empty(), Vec::new());
    match file.filter(|_| check != Check::Nothing) {
        Some(file) => {
            listed = certificates_in("sslrootcert", file)?;
            if roots.add_parsable_certificates(listed.iter().cloned()).0 == 0 {
                return Err(format!("`sslrootcert` {file} holds no PEM certificate"));
            }
        }
        None => roots.extend(webpki_roots::TLS_SERVER_ROOTS.iter().cloned()),
    }
    #[allow(deprecated, reason = "the other provider, aws-lc, takes minutes to build")]
    let provider = ring::default_provider();
    let verifier = Verifier { check, roots, listed, algorithms: provider.signature_verification_algorithms };
    // The names of the versions sort in the order of their age.
    let [oldest, newest] =
        [&options.oldest_version, &options.newest_version].map(|it| it.as_deref().map(str::to_lowercase));
    let is_allowed = |name: &str| {
        oldest.as_deref().is_none_or(|it| it <= name) && newest.as_deref().is_none_or(|it| it >= name)
    };
    let versions =
        [("tlsv1.2", &TLS12), ("tlsv1.3", &TLS13)].into_iter().filter(|(name, _)| is_allowed(name));
    let builder = ClientConfig::builder_with_provider(provider.clone().into())
        .with_protocol_versions(&versions.map(|(_, version)| version).collect::<Vec<_>>())
        .map_err(
            |_| "`ssl_min_protocol_version` and `ssl_max_protocol_version` must allow TLSv1.2 or TLSv1.3",
        )?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(verifier));
    let mut config = match &options.client {
        Some((certificate, key)) => {
            let unusable = |error: &dyn std::fmt::Display| format!("`sslkey` {key} cannot be used: {error}");
            let key = PrivateKeyDer::from_pem_file(key).map_err(|error| unusable(&error))?;
            let key = provider.key_provider.load_private_key(key).map_err(|error| unusable(&error))?;
            // The server judges the certificate. Checking it here would refuse one of version 1.
            let own = CertifiedKey::new(certificates_in("sslcert", certificate)?, key);
            builder.with_client_cert_resolver(Arc::new(SingleCertAndKey::from(own)))
        }
        None => builder.with_no_client_auth(),
    };
    config.enable_sni = options.sends_name;
    config.alpn_protocols = vec![b"postgresql".to_vec()];
    Ok(MakeRustlsConnect::new(config))
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        own: &CertificateDer<'_>,
        chain: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if self.check == Check::Nothing {
            return Ok(ServerCertVerified::assertion());
        }
        let (parsed, algorithms) = (Parsed::new(own)?, self.algorithms.all);
        if self.listed.iter().any(|listed| listed[..] == own[..]) {
            // The owner trusts this very certificate.
        } else if parsed.is_version_1() {
            parsed.verify_issuer(&self.listed, algorithms, now)?;
        } else {
            verify_server_cert_signed_by_trust_anchor(
                &ParsedCertificate::try_from(own)?,
                &self.roots,
                chain,
                now,
                algorithms,
            )?;
        }
        match self.check {
            Check::IssuerAndName if parsed.has_alternative_names() => {
                verify_server_name(&ParsedCertificate::try_from(own)?, name)?
            }
            Check::IssuerAndName => parsed.verify_common_name(name)?,
            Check::Issuer | Check::Nothing => {}
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let algorithms = self.algorithms.mapping.iter().find(|(scheme, _)| *scheme == signed.scheme);
        let is_signed = Parsed::new(certificate)?.has_signed(
            message,
            signed.signature(),
            algorithms.map_or(&[], |it| it.1),
        );
        is_signed.then(HandshakeSignatureValid::assertion).ok_or(CertificateError::BadSignature.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let key = Parsed::new(certificate)?.public_key()?.into();
        verify_tls13_signature_with_raw_key(message, &key, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
