//! The level that is open in the editor: where it came from, saving it, and outliving a crash.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::save::named_path;
use super::{Content, Draft, Level, free_path, load_draft, load_draft_bytes};
use crate::files::reader::{MAX_TEXT_BYTES, Report, read_bytes};
use crate::files::write_atomically;
use rules::sheep::drawing::{Drawing, Easel};

const DRAFT_VERSION: u32 = 1;
const HEADER_MARK: &str = "// ";

#[derive(Debug)]
pub struct Manuscript {
    pub easel: Easel,
    file: Option<OwnFile>,
    /// The level as it was opened or last saved. `None` for one that was recovered.
    saved: Option<Level>,
}

/// The file that saving replaces.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct OwnFile {
    path: PathBuf,
    /// The CRC-32 of its bytes when it was opened or last saved.
    checksum: Option<u32>,
}

/// The first line of a draft: a comment, so that the whole is a level file.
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
    Comments,
}

#[derive(Debug)]
pub enum NotSaved {
    WouldLose(Loss, PathBuf),
    Failed(io::Error, PathBuf),
}

impl Default for Manuscript {
    fn default() -> Self {
        Self::unchanged(Drawing::default(), None)
    }
}

impl Manuscript {
    /// A level that is to be saved as a new file.
    pub fn copy_of(draft: Draft) -> Self {
        Self::unchanged(drawing_of(draft), None)
    }

    /// Another program's file is never written to: it gives its name to a new one.
    pub fn open(path: &Path) -> Result<Self, Report> {
        // Saving through a link must change the file, and not replace the link.
        let file = OwnFile::at(path.canonicalize().unwrap_or_else(|_| path.to_owned()));
        let draft = load_draft(path)?;
        Ok(if draft.is_foreign {
            let name = path.file_stem().map(|stem| stem.display().to_string());
            Self::copy_of(Draft { name, ..draft })
        } else {
            Self::unchanged(drawing_of(draft), Some(file))
        })
    }

    fn unchanged(drawing: Drawing, file: Option<OwnFile>) -> Self {
        Self {
            saved: Some(level_of(&drawing)),
            easel: Easel::new(drawing),
            file,
        }
    }

    pub fn level(&self) -> Level {
        level_of(self.easel.drawing())
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    pub fn has_unsaved_changes(&self) -> bool {
        self.saved != Some(self.level())
    }

    /// Writes the level, finished or not, to its own file, or else by its name into `folder`.
    pub fn save(&mut self, folder: &Path, saving: Saving) -> Result<PathBuf, NotSaved> {
        self.easel.release();
        let level = self.level();
        let path = match (&self.file, level.name.as_deref()) {
            (Some(file), _) if saving != Saving::AsCopy => file.path.clone(),
            (None, Some(name)) if saving != Saving::AsCopy => named_path(folder, name),
            (_, name) => free_path(folder, name.unwrap_or_default()),
        };
        if let Some(loss) = self.loss_at(&path).filter(|_| saving != Saving::Replacing) {
            return Err(NotSaved::WouldLose(loss, path));
        }
        if let Err(error) = write_atomically(&path, level.to_ron().as_bytes()) {
            return Err(NotSaved::Failed(error, path));
        }
        (self.file, self.saved) = (Some(OwnFile::at(path.clone())), Some(level));
        Ok(path)
    }

    fn loss_at(&self, path: &Path) -> Option<Loss> {
        match &self.file {
            _ if !path.exists() => None,
            None => Some(Loss::AnotherFile),
            Some(file) if file.checksum != checksum(path) => Some(Loss::OutsideChanges),
            Some(_) => {
                (load_draft(path).is_ok_and(|draft| draft.has_comments)).then_some(Loss::Comments)
            }
        }
    }

    /// The text from which [`Manuscript::recover`] brings the work back.
    pub fn to_draft(&self) -> String {
        let drawing = self.easel.drawing();
        let header = Header {
            version: DRAFT_VERSION,
            // JSON cannot hold a path that is not Unicode.
            file: (self.file.clone()).filter(|file| file.path.to_str().is_some()),
            layers: drawing.layers().len(),
            current: drawing.current(),
        };
        let header = serde_json::to_string(&header).unwrap_or_default();
        format!("{HEADER_MARK}{header}\n{}", self.level().to_ron())
    }

    /// Under a header that is not understood, the level still comes back, with no file of its own.
    pub fn recover(text: &str) -> Result<Self, Report> {
        let header = (text.lines().next())
            .and_then(|line| serde_json::from_str::<Header>(line.strip_prefix(HEADER_MARK)?).ok())
            .filter(|header| header.version == DRAFT_VERSION)
            .unwrap_or_default();
        let drawing = drawing_of(load_draft_bytes("draft", text.as_bytes())?);
        Ok(Self {
            easel: Easel::new(drawing.with_layers(header.layers, header.current)),
            file: header.file,
            saved: None,
        })
    }
}

impl OwnFile {
    fn at(path: PathBuf) -> Self {
        Self {
            checksum: checksum(&path),
            path,
        }
    }
}

fn checksum(path: &Path) -> Option<u32> {
    Some(crc32fast::hash(&read_bytes(path, MAX_TEXT_BYTES).ok()?))
}

fn drawing_of(draft: Draft) -> Drawing {
    let mut drawing = Drawing::of(draft.layout);
    drawing.name = draft.name.unwrap_or_default();
    drawing.author = draft.author.unwrap_or_default();
    drawing
}

fn level_of(drawing: &Drawing) -> Level {
    let filled_in = |text: &String| Some(text.clone()).filter(|text| !text.is_empty());
    Level {
        name: filled_in(&drawing.name),
        author: filled_in(&drawing.author),
        content: Content::Sheep(drawing.layout()),
    }
}
