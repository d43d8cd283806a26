//! Who issues the certificate, and how it is known to be them.

use std::path::Path;
use std::sync::Arc;

use axum::http::Uri;
use rustls::crypto::CryptoProvider;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore};
use rustls_acme::acme::LETS_ENCRYPT_PRODUCTION_DIRECTORY;
use rustls_platform_verifier::BuilderVerifierExt;

use crate::error::{Code, Error, Result, crashed, quoted};
use crate::files::{decode, read_bytes};

const MOST_ROOT_BYTES: u64 = 4 << 20;

#[derive(Clone)]
pub struct Authority {
    pub(super) directory: String,
    pub(super) client: Arc<ClientConfig>,
}

pub(super) fn ring() -> Arc<CryptoProvider> {
    #[allow(deprecated)]
    Arc::new(rustls::crypto::ring::default_provider())
}

impl Authority {
    /// Let's Encrypt unless another is named. With no `root`, the system's own are trusted.
    pub fn new(directory: Option<&str>, root: Option<&Path>) -> Result<Self> {
        let directory = directory.map_or(LETS_ENCRYPT_PRODUCTION_DIRECTORY, str::trim);
        if !directory.parse().is_ok_and(|url: Uri| url.scheme_str() == Some("https")) {
            return Err(Error::invalid(msg!(not_an_acme_url, typed = quoted(directory)))
                .hint(msg!(check_the_acme_directory)));
        }
        let client = ClientConfig::builder_with_provider(ring());
        let client = client.with_safe_default_protocol_versions().map_err(|_| crashed())?;
        let client = match root {
            Some(file) => client.with_root_certificates(read_roots(file)?),
            None => client.with_platform_verifier().map_err(|cause| {
                Error::new(Code::Io, msg!(no_system_roots, cause = cause.to_string()))
                    .hint(msg!(install_system_roots))
            })?,
        };
        Ok(Self { directory: directory.to_owned(), client: Arc::new(client.with_no_client_auth()) })
    }
}

/// PEM in any text encoding, or DER.
fn read_roots(file: &Path) -> Result<RootCertStore> {
    let bytes = read_bytes(file, MOST_ROOT_BYTES)?;
    let text = decode(&bytes).map(|decoded| decoded.text).unwrap_or_default();
    // A certificate that is pasted from a page or a message comes indented.
    let text = Vec::from_iter(text.split(['\r', '\n']).map(str::trim)).join("\n");
    let mut roots = RootCertStore::empty();
    let in_text = CertificateDer::pem_slice_iter(text.as_bytes()).map_while(Result::ok);
    roots.add_parsable_certificates(in_text.chain([CertificateDer::from(bytes)]));
    if roots.is_empty() {
        return Err(
            Error::invalid(msg!(no_certificate_in_file, file)).hint(msg!(give_the_authoritys_root))
        );
    }
    Ok(roots)
}
