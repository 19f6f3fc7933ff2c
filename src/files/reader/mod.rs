//! The one reader of the files that people edit: levels, packs and settings.
//!
//! Bytes become a [`Source`], a source becomes a [`Document`] however it was typed, and [`Value`]
//! takes typed values out of that. A getter that returns `None` has already noted why, so reading
//! goes on and the [`Report`] holds several problems at a time.
//!
//! Valid RON means what it means to the `ron` crate, Windows paths aside. The reader is forgiving
//! only where that crate would refuse.
//!
//! ```
//! use teahouse::files::reader::{Document, Source};
//!
//! let source = Source::decode("tea.ron", "tea（Cups：3）".as_bytes()).unwrap();
//! let document = Document::parse(&source, 1).unwrap();
//! let cups = (document.record("Tea", &["cups", "name"]))
//!     .and_then(|fields| fields.require("cups")?.whole(1..=9_u8));
//! assert_eq!(document.finish(cups), Ok(3));
//! ```

mod amend;
mod disk;
mod document;
mod fields;
mod findings;
mod json;
mod lexer;
mod parser;
mod report;
mod source;
mod strings;
mod value;
mod words;

pub use amend::{amended, brought_up_to};
pub use disk::{find_below, inner_path, whole_and_part};
pub use document::Document;
pub use fields::Fields;
pub use findings::Findings;
pub use json::Json;
pub use report::{Excerpt, Problem, Report};
pub use rules::text::{clip, narrow};
pub use source::{MAX_TEXT_BYTES, Source};
pub use strings::{Span, quote};
pub use value::Value;
pub use words::{closest, same_name, suggest};
