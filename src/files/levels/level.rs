//! What a level file holds, and how it is written.

use std::fmt::Debug;
use std::io;

use rules::{Message, Stop};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::beside::Beside;
use crate::files::reader::{Fields, Report, Source, quote};
use crate::platform::FilePath;

const INDENT: &str = "    ";
pub(super) const COMMON_FIELDS: [&str; 4] = ["name", "author", "description", "pack"];

/// One game's part of a level file.
pub trait Content:
    Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
    /// The game's `NAME`. Its files open with it, and its built-in levels are in that folder.
    const GAME: &'static str;
    /// Its own, besides those that every level may have.
    const FIELDS: &'static [&'static str];

    /// `None` once a problem has been noted against a field.
    fn read(fields: &Fields, beside: Beside) -> Option<Self>;

    /// The fields as a person would type them, each as `name: value`, defaults left out.
    fn write(&self) -> Vec<String>;

    /// Reads another program's file. `None` if the text is in no such format.
    fn read_foreign(_source: &Source) -> Option<Result<Self, Report>> {
        None
    }

    /// What another program's file calls the level.
    fn foreign_name(_source: &Source) -> Option<String> {
        None
    }

    /// How many levels another program's file holds.
    fn count_in(_source: &Source) -> usize {
        1
    }

    /// A level that cannot be played as it is, after a small change, with the words that offer that.
    fn mended(_source: &Source) -> Option<(Level<Self>, Message)> {
        None
    }

    /// Writes the files that the level names beside its new file, and names them as they now lie.
    fn save_beside(&mut self, _level: &FilePath) -> io::Result<()> {
        Ok(())
    }

    /// Whether a bounded search proves that the level cannot be won.
    fn is_unwinnable(&self, _stop: Stop) -> bool {
        false
    }

    /// What `teahouse check` warns of, or else why the level cannot be played at all.
    fn doubt(&self, _stop: Stop) -> Result<Option<Message>, Message> {
        Ok(None)
    }
}

/// A level that was loaded is playable. One that is only to be written may be unfinished.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level<C> {
    pub name: Option<String>,
    pub author: Option<String>,
    pub description: Option<String>,
    /// The name of the pack that it is played with.
    pub pack: Option<String>,
    pub content: C,
}

impl<C: Content> Level<C> {
    pub fn unnamed(content: C) -> Self {
        Self {
            name: None,
            author: None,
            description: None,
            pack: None,
            content,
        }
    }

    /// The text of the level's file. A picture is named, not copied.
    pub fn to_ron(&self) -> String {
        format!("{}(\n{})\n", outer_name(C::GAME), block(self.fields()))
    }

    /// Each as `name: value`.
    pub(super) fn fields(&self) -> Vec<String> {
        let texts = [&self.name, &self.author, &self.description, &self.pack];
        let common = COMMON_FIELDS.into_iter().zip(texts);
        let common =
            common.filter_map(|(field, text)| Some(format!("{field}: {}", quote(text.as_ref()?))));
        common.chain(self.content.write()).collect()
    }
}

/// The name that a game's level files open with.
pub(super) fn outer_name(game: &str) -> String {
    let mut letters = game.chars();
    let initial = letters.next().map(|letter| letter.to_ascii_uppercase());
    initial.into_iter().chain(letters).collect()
}

/// A RON list with an item to a line, unless one line holds it all.
pub fn list(items: Vec<String>) -> String {
    match &items[..] {
        [] => "[]".to_owned(),
        [only] if !only.contains('\n') => format!("[{only}]"),
        _ => format!("[\n{}]", block(items)),
    }
}

/// The items, each indented and with a comma.
fn block(items: impl IntoIterator<Item = String>) -> String {
    let mut block = String::new();
    for item in items {
        block.extend((item + ",").lines().flat_map(|line| [INDENT, line, "\n"]));
    }
    block
}
