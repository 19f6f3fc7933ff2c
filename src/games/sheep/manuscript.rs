//! The level that is open in the editor: where it came from, saving it, and outliving a crash.

use std::io;
use std::path::{Path, PathBuf};

use rules::sheep::Layout;
use rules::sheep::drawing::{Drawing, Easel};
use serde::{Deserialize, Serialize};

use super::draft::Draft;
use crate::files::levels::{Level, free_file, named_file};
use crate::files::reader::{MAX_TEXT_BYTES, Report, Source};
use crate::files::transfer::Redirect;
use crate::platform::FilePath;

const DRAFT_VERSION: u32 = 1;
const HEADER_MARK: &str = "// ";

#[derive(Debug)]
pub struct Manuscript {
    pub easel: Easel,
    file: Option<OwnFile>,
    /// The level as it was opened or last saved. `None` for one that was recovered.
    saved: Option<Level<Layout>>,
}

/// The file that saving replaces.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct OwnFile {
    path: PathBuf,
    /// The CRC-32 of its bytes when it was opened or last saved.
    checksum: Option<u32>,
}

/// The first line of a draft: a comment, above the text of the level.
#[derive(Default, Serialize, Deserialize)]
struct Header {
    version: u32,
    file: Option<OwnFile>,
    /// With the empty ones on top, which a level does not have.
    layers: usize,
    current: usize,
}

/// What saving may do to a file that is there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    /// Replaces it only if nothing is lost by that.
    Carefully,
    Replacing,
    /// Leaves it, and writes a new file.
    AsCopy,
}

/// What replacing a file would lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    AnotherFile,
    /// Somebody has changed the file since it was opened.
    OutsideChanges,
    /// The file holds a level of another name.
    Renamed,
    Comments,
}

#[derive(Debug)]
pub enum NotSaved {
    WouldLose(Loss, FilePath),
    Failed(io::Error, FilePath),
}

impl Default for Manuscript {
    fn default() -> Self {
        Self::unchanged(Drawing::default(), None)
    }
}

impl Manuscript {
    /// A level that is to be saved as a new file.
    pub fn copy_of(level: Level<Layout>) -> Self {
        Self::unchanged(drawing_of(level), None)
    }

    /// Another program's file is never written to: it gives its name to a new one.
    pub fn open(file: &FilePath) -> Result<Self, Report> {
        let own = OwnFile::at(&file.resolved());
        let draft = Draft::open(file)?;
        Ok(if draft.is_foreign {
            let name = draft.level.name.clone().or(Some(file.stem().into()));
            Self::copy_of(Level {
                name,
                ..draft.level
            })
        } else {
            Self::unchanged(drawing_of(draft.level), Some(own))
        })
    }

    fn unchanged(drawing: Drawing, file: Option<OwnFile>) -> Self {
        Self {
            saved: Some(level_of(&drawing)),
            easel: Easel::new(drawing),
            file,
        }
    }

    pub fn level(&self) -> Level<Layout> {
        level_of(self.easel.drawing())
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    pub fn has_unsaved_changes(&self) -> bool {
        self.saved != Some(self.level())
    }

    /// Writes the level, finished or not, to its own file, or else by its name into `folder`.
    pub fn save(&mut self, folder: &FilePath, saving: Saving) -> Result<FilePath, NotSaved> {
        self.easel.release();
        let level = self.level();
        let file = match (&self.file, level.name.as_deref()) {
            (Some(own), _) if saving != Saving::AsCopy => folder.with_key(&own.path),
            (None, Some(name)) if saving != Saving::AsCopy => named_file(folder, name, "ron"),
            (_, name) => free_file(folder, name.unwrap_or_default(), "ron"),
        };
        if let Some(loss) = self.loss_at(&file).filter(|_| saving != Saving::Replacing) {
            return Err(NotSaved::WouldLose(loss, file));
        }
        if let Err(error) = file.write(level.to_ron().as_bytes()) {
            return Err(NotSaved::Failed(error, file));
        }
        (self.file, self.saved) = (Some(OwnFile::at(&file)), Some(level));
        Ok(file)
    }

    fn loss_at(&self, file: &FilePath) -> Option<Loss> {
        let there = match &self.file {
            _ if !file.exists() => return None,
            None => return Some(Loss::AnotherFile),
            Some(own) if own.checksum != checksum(file) => return Some(Loss::OutsideChanges),
            Some(_) => Draft::open(file).ok()?,
        };
        let name = there.level.name.unwrap_or_default();
        if !["", self.easel.drawing().name.trim()].contains(&name.trim()) {
            return Some(Loss::Renamed);
        }
        there.has_comments.then_some(Loss::Comments)
    }

    /// The text from which [`Manuscript::recover`] brings the work back.
    pub fn to_draft(&self) -> String {
        let drawing = self.easel.drawing();
        let header = Header {
            version: DRAFT_VERSION,
            file: self.file.clone(),
            layers: drawing.layers().len(),
            current: drawing.current(),
        };
        header.above(&self.level().to_ron())
    }

    /// Under a header that is not understood, the level still comes back, with no file of its own.
    pub fn recover(text: &str) -> Result<Self, Report> {
        let header = Header::of(text).unwrap_or_default();
        let drawing = drawing_of(Draft::read(&Source::decode("draft", text.as_bytes())?)?.level);
        Ok(Self {
            easel: Easel::new(drawing.with_layers(header.layers, header.current)),
            file: header.file,
            saved: None,
        })
    }

    pub(super) fn redirect_draft(text: &str, moved: Redirect) -> Option<String> {
        let (mut header, (_, level)) = Header::of(text).zip(text.split_once('\n'))?;
        header.file = (header.file).and_then(|file| {
            Some(OwnFile {
                path: moved(&file.path)?,
                ..file
            })
        });
        Some(header.above(level))
    }
}

impl Header {
    fn of(draft: &str) -> Option<Self> {
        let header: Self =
            serde_json::from_str(draft.lines().next()?.strip_prefix(HEADER_MARK)?).ok()?;
        (header.version == DRAFT_VERSION).then_some(header)
    }

    fn above(mut self, level: &str) -> String {
        // JSON cannot hold a path that is not Unicode.
        self.file.take_if(|file| file.path.to_str().is_none());
        let header = serde_json::to_string(&self).unwrap_or_default();
        format!("{HEADER_MARK}{header}\n{level}")
    }
}

impl OwnFile {
    fn at(file: &FilePath) -> Self {
        Self {
            path: file.key().to_owned(),
            checksum: checksum(file),
        }
    }
}

fn checksum(file: &FilePath) -> Option<u32> {
    Some(crc32fast::hash(&file.read(MAX_TEXT_BYTES).ok()?))
}

fn drawing_of(level: Level<Layout>) -> Drawing {
    let mut drawing = Drawing::of(level.content);
    drawing.name = level.name.unwrap_or_default();
    drawing.author = level.author.unwrap_or_default();
    drawing.description = level.description.unwrap_or_default();
    drawing.pack = level.pack.unwrap_or_default();
    drawing
}

fn level_of(drawing: &Drawing) -> Level<Layout> {
    let filled_in = |text: &String| Some(text.clone()).filter(|text| !text.is_empty());
    Level {
        name: filled_in(&drawing.name),
        author: filled_in(&drawing.author),
        description: filled_in(&drawing.description),
        pack: filled_in(&drawing.pack),
        content: drawing.layout(),
    }
}
