//! Gathers Sheep tiles from any format, so that a layout's problems can point into the file.

use rules::sheep::{Layout, LayoutProblem, MAX_KINDS, MAX_TILES, Place};
use rules::{Explain, msg};

use crate::files::reader::{Findings, Report, Span};

/// What is asked of a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standard {
    Playable,
    Draft,
}

#[derive(Default)]
pub(super) struct Tiles {
    /// Up to the limit; beyond it tiles are only counted.
    kept: Vec<(Place, Span)>,
    count: usize,
    /// A mistake may have hidden some tiles, so their number proves nothing.
    pub is_incomplete: bool,
    /// They were laid out for a game of pairs, perhaps.
    is_foreign: bool,
}

impl Tiles {
    pub fn foreign() -> Self {
        Self {
            is_foreign: true,
            ..Self::default()
        }
    }

    pub fn add(&mut self, place: Place, span: Span) {
        self.count += 1;
        if self.count <= MAX_TILES {
            self.kept.push((place, span));
        }
    }

    /// For a format that does not say: about a dozen tiles of each kind.
    pub fn usual_kinds(&self) -> u8 {
        (self.count / 12).clamp(3, MAX_KINDS.into()) as u8
    }

    /// For a format that has only positions.
    pub fn finish(
        mut self,
        standard: Standard,
        findings: &Findings,
        whole: &Span,
    ) -> Result<Layout, Report> {
        self.is_incomplete = findings.count() > 0;
        let settings = Layout::new(Vec::new(), self.usual_kinds());
        findings.finish(Some(self.lay_out(settings, standard, findings, whole)))
    }

    /// Puts the tiles into a layout that has none yet. `whole` takes the blame where no tile does.
    pub fn lay_out(
        mut self,
        mut layout: Layout,
        standard: Standard,
        findings: &Findings,
        whole: &Span,
    ) -> Layout {
        if self.count > MAX_TILES {
            let count = self.count;
            findings.add(whole.clone(), LayoutProblem::TooManyTiles { count });
            return layout;
        }
        self.kept.sort_by_key(|(place, _)| place.reading_order());
        layout.places = self.kept.iter().map(|(place, _)| *place).collect();
        if standard == Standard::Playable {
            for problem in layout.problems() {
                self.note(&problem, findings, whole);
            }
        }
        layout
    }

    fn note(&self, problem: &LayoutProblem, findings: &Findings, whole: &Span) {
        let span = |place: usize| self.kept[place].1.clone();
        match *problem {
            LayoutProblem::NoTiles
            | LayoutProblem::NotTriples { .. }
            | LayoutProblem::CannotTopUp { .. }
                if self.is_incomplete => {}
            LayoutProblem::NotTriples { .. } if self.is_foreign => {
                findings.add_with(whole.clone(), || {
                    (problem.explain(), Some(msg!("levels-trim-advice")))
                });
            }
            LayoutProblem::Overlap { place, other } => findings.add_with(span(place), || {
                let line = findings.source().line_of(span(other).start);
                (
                    problem.explain(),
                    Some(msg!("levels-other-tile", line = line)),
                )
            }),
            _ => {
                let blamed = problem
                    .places()
                    .first()
                    .map_or(whole.clone(), |&at| span(at));
                findings.add(blamed, problem.explain());
            }
        }
    }
}
