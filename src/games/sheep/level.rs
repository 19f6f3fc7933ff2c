//! A level of Sheep is a layout: `Sheep(…)`, or another program's file.

use rules::sheep::{self, DealError, Layout, Sheep};
use rules::{Explain, Game, Message, Stop, msg};

use super::draft::Draft;
use super::tiles::Standard;
use super::{fields, foreign, write};
use crate::files::levels::{Beside, Content, Level};
use crate::files::reader::{Fields, Report, Source};

impl Content for Layout {
    const GAME: &str = Sheep::NAME;
    const FIELDS: &[&str] = &["kinds", "tray", "difficulty", "props", "layers"];

    /// The places are sorted by layer, row and column, so that a seed gives the same deal however
    /// the file spells the layout.
    fn read(fields: &Fields, _: Beside) -> Option<Self> {
        fields::read(fields, Standard::Playable)
    }

    fn write(&self) -> Vec<String> {
        write::fields(self)
    }

    fn read_foreign(source: &Source) -> Option<Result<Self, Report>> {
        foreign::read(source, Standard::Playable)
    }

    fn foreign_name(source: &Source) -> Option<String> {
        foreign::name(source)
    }

    fn count_in(source: &Source) -> usize {
        foreign::count(source)
    }

    fn mended(source: &Source) -> Option<(Level<Self>, Message)> {
        let mut draft = Draft::read(source).ok().filter(|draft| draft.is_foreign)?;
        let (count, over) = (draft.level.content.places.len(), draft.trim());
        let offer = msg!("levels-trim-offer", count = count, over = over);
        (over > 0 && draft.level.content.problems().is_empty()).then_some((draft.level, offer))
    }

    fn is_unwinnable(&self, stop: Stop) -> bool {
        sheep::is_unwinnable(self, stop)
    }

    /// A deal runs the search of `is_unwinnable` for longer, and also shows where a win is known.
    fn doubt(&self, stop: Stop) -> Result<Option<Message>, Message> {
        if !self.has_fixed_kinds() {
            return Ok(None);
        }
        match sheep::deal(self, self.difficulty, 0, stop) {
            Ok(deal) if deal.solution().is_some() => Ok(None),
            Ok(_) | Err(DealError::NotFound | DealError::Cancelled) => {
                Ok(Some(msg!("levels-no-win-found")))
            }
            Err(error) => Err(error.explain()),
        }
    }
}
