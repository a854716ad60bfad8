//! The owner's name, colour and pictures.

use std::collections::BTreeMap;
use std::sync::Arc;

use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::ids::CurrencyId;
use pullsmith_rules::presentation::{ImageRef, Presentation};

/// What `[brand]` sets. Where a field is unset, a front end keeps Pullsmith's own look.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Brand {
    pub name: Option<String>,
    /// It has the form `#rrggbb`.
    pub accent: Option<String>,
    pub logo: Option<Image>,
}

/// A logo or an icon. Its bytes are part of the revision.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Image {
    /// The hash of `bytes`.
    pub digest: String,
    /// This is `image/png`, `image/jpeg` or `image/webp`.
    pub media_type: String,
    pub bytes: Arc<[u8]>,
}

/// What all the languages of a revision have in common.
pub(crate) struct Shared {
    pub brand: Brand,
    pub presentation: Arc<Presentation>,
    pub icons: BTreeMap<CurrencyId, Image>,
}

impl Shared {
    pub fn of(catalog: &Catalog) -> Self {
        let Presentation { brand, currencies, .. } = &*catalog.presentation;
        let logo = brand.logo.as_ref().and_then(|logo| Image::of(catalog, logo));
        let icons = (currencies.iter())
            .filter_map(|(id, currency)| Some((id.clone(), Image::of(catalog, currency.icon.as_ref()?)?)));
        Self {
            brand: Brand { name: brand.name.clone(), accent: brand.accent.clone(), logo },
            presentation: catalog.presentation.clone(),
            icons: icons.collect(),
        }
    }
}

impl Image {
    fn of(catalog: &Catalog, ImageRef { digest, media_type }: &ImageRef) -> Option<Self> {
        let bytes = catalog.images.get(digest)?.clone();
        Some(Self { digest: digest.clone(), media_type: media_type.clone(), bytes })
    }
}
