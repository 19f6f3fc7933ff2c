//! A file's content, cheap to clone.

use std::ops::Deref;
use std::sync::Arc;

use crate::platform::Download;

#[derive(Clone, Debug, Eq)]
pub enum Bytes {
    Static(&'static [u8]),
    Shared(Arc<Vec<u8>>),
    /// Empty until it has been [fetched](Self::fetch).
    Download(Download),
}

impl Bytes {
    /// Whether the content is there. If not, a frame will run when it is, so ask again then.
    pub fn fetch(&self) -> bool {
        match self {
            Self::Download(download) => download.fetch(),
            _ => true,
        }
    }
}

impl Default for Bytes {
    fn default() -> Self {
        Self::Static(&[])
    }
}

impl PartialEq for Bytes {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Static(bytes) => bytes,
            Self::Shared(bytes) => bytes,
            Self::Download(download) => download.bytes(),
        }
    }
}

impl From<Vec<u8>> for Bytes {
    fn from(bytes: Vec<u8>) -> Self {
        Self::Shared(Arc::new(bytes))
    }
}

impl From<&'static include_dir::File<'static>> for Bytes {
    fn from(asset: &'static include_dir::File<'static>) -> Self {
        Download::of(asset).map_or(Self::Static(asset.contents()), Self::Download)
    }
}
