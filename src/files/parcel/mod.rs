//! A pack together with its levels, as it is checked, installed and handed on.

mod contents;
mod zipping;

pub use contents::Parcel;
pub use zipping::{export, home_of, levels_that_name};
