//! Reads a level for the editor, where it may be unfinished.

use rules::sheep::Layout;

use super::tiles::Standard;
use super::{fields, foreign};
use crate::files::levels::{self, Level};
use crate::files::reader::{Report, Source};
use crate::platform::FilePath;

/// A level whose layout may have [problems](Layout::problems). What cannot be read is still refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub level: Level<Layout>,
    /// Saving over the file would lose its author's comments.
    pub has_comments: bool,
    /// The file is another program's, so it is to be saved under a new name.
    pub is_foreign: bool,
}

impl Draft {
    pub fn open(file: &FilePath) -> Result<Self, Report> {
        Self::read(&Source::open(file)?)
    }

    /// Takes tiles off the top until their number is a multiple of 3, and says how many.
    pub fn trim(&mut self) -> usize {
        let places = &mut self.level.content.places;
        let over = places.len() % 3;
        places.truncate(places.len() - over);
        over
    }

    pub fn read(source: &Source) -> Result<Self, Report> {
        let mut is_foreign = false;
        let (level, has_comments) = levels::read_with(
            source,
            |source| foreign::read(source, Standard::Draft).inspect(|_| is_foreign = true),
            |all| fields::read(all, Standard::Draft),
        )?;
        Ok(Self {
            level,
            has_comments,
            is_foreign,
        })
    }
}
