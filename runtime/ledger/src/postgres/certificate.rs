//! Checks the certificates that `psql` accepts and the web's rules do not: those of version 1, which
//! `openssl x509 -req` makes, and those that name their host only in the common name.

use rustls::CertificateError;
use rustls::pki_types::{CertificateDer, ServerName, SignatureVerificationAlgorithm, UnixTime};
use x509_cert::der::oid::ObjectIdentifier;
use x509_cert::der::{Decode, Encode, EncodeValue};
use x509_cert::ext::pkix::{NameConstraints, SubjectAltName};
use x509_cert::spki::AlgorithmIdentifierOwned;
use x509_cert::{Certificate, Version};

const COMMON_NAME: ObjectIdentifier = ObjectIdentifier::new_unwrap("2.5.4.3");

pub type Algorithms = &'static [&'static dyn SignatureVerificationAlgorithm];

pub struct Parsed(Certificate);

fn is_same(known: &[u8], found: &AlgorithmIdentifierOwned) -> bool {
    let mut bytes = Vec::new();
    found.encode_value(&mut bytes).is_ok() && bytes == known
}

impl Parsed {
    pub fn new(der: &CertificateDer<'_>) -> Result<Self, CertificateError> {
        Certificate::from_der(der).map(Self).map_err(|_| CertificateError::BadEncoding)
    }

    pub fn is_version_1(&self) -> bool {
        self.0.tbs_certificate.version == Version::V1
    }

    /// Whether this certificate's key signed `message`, by any of the `algorithms` that suit the key.
    pub fn has_signed(
        &self,
        message: &[u8],
        signature: &[u8],
        algorithms: &[&dyn SignatureVerificationAlgorithm],
    ) -> bool {
        let key = &self.0.tbs_certificate.subject_public_key_info;
        algorithms.iter().any(|algorithm| {
            is_same(&algorithm.public_key_alg_id(), &key.algorithm)
                && algorithm.verify_signature(key.subject_public_key.raw_bytes(), message, signature).is_ok()
        })
    }

    pub fn public_key(&self) -> Result<Vec<u8>, CertificateError> {
        self.0.tbs_certificate.subject_public_key_info.to_der().map_err(|_| CertificateError::BadEncoding)
    }

    /// No chain is followed, so the authority itself must be one of `issuers`. One with name constraints is
    /// passed over, as they cannot be checked here.
    pub fn verify_issuer(
        &self,
        issuers: &[CertificateDer<'_>],
        algorithms: Algorithms,
        now: UnixTime,
    ) -> Result<(), CertificateError> {
        let own = &self.0.tbs_certificate;
        if now.as_secs() < own.validity.not_before.to_unix_duration().as_secs() {
            return Err(CertificateError::NotValidYet);
        }
        if now.as_secs() > own.validity.not_after.to_unix_duration().as_secs() {
            return Err(CertificateError::Expired);
        }
        let message = own.to_der().map_err(|_| CertificateError::BadEncoding)?;
        let algorithms: Vec<_> = algorithms
            .iter()
            .copied()
            .filter(|it| is_same(&it.signature_alg_id(), &self.0.signature_algorithm))
            .collect();
        let is_issuer = |issuer: Self| {
            issuer.0.tbs_certificate.subject == own.issuer
                && matches!(issuer.0.tbs_certificate.get::<NameConstraints>(), Ok(None))
                && issuer.has_signed(&message, self.0.signature.raw_bytes(), &algorithms)
        };
        issuers.iter().flat_map(Self::new).any(is_issuer).then_some(()).ok_or(CertificateError::UnknownIssuer)
    }

    pub fn has_alternative_names(&self) -> bool {
        !matches!(self.0.tbs_certificate.get::<SubjectAltName>(), Ok(None))
    }

    /// A leading `*` stands for exactly one label.
    pub fn verify_common_name(&self, host: &ServerName<'_>) -> Result<(), CertificateError> {
        let mut attributes = self.0.tbs_certificate.subject.0.iter().flat_map(|part| part.0.iter());
        let name = attributes.find(|attribute| attribute.oid == COMMON_NAME).map(|name| name.value.value());
        let (text, is_address) = (host.to_str(), matches!(host, ServerName::IpAddress(_)));
        let wildcard = text.split_once('.').filter(|_| !is_address).map(|(_, parent)| format!("*.{parent}"));
        let fits = |wanted: &str| name.is_some_and(|name| name.eq_ignore_ascii_case(wanted.as_bytes()));
        (fits(&text) || wildcard.is_some_and(|it| fits(&it)))
            .then_some(())
            .ok_or(CertificateError::NotValidForName)
    }
}
