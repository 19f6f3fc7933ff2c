//! Fetches the files that a pack names, and gathers what is wrong with them.

use rules::{Explain, Message, Stop, msg};

use super::bytes::Bytes;
use super::lookalike::Likeness;
use super::manifest::{Manifest, Named};
use super::names::tail;
use super::pack::ANIMALS;
use super::passed_over::PassedOver;
use super::tree::Tree;
use crate::files::images;
use crate::files::reader::{Problem, Report, Source};

/// The limit on all the images of a pack together, which bounds the time that decoding takes.
const MAX_MEGAPIXELS: u64 = 1000;

pub(super) struct Fetcher<'a> {
    tree: &'a mut Tree,
    text: Option<&'a Source>,
    checking: bool,
    stop: Stop<'a>,
    pixels: u64,
    report: Option<Report>,
    passed_over: PassedOver,
}

impl<'a> Fetcher<'a> {
    /// Refuses a pack whose images would take too long to decode.
    pub fn new(
        manifest: &'a Manifest,
        tree: &'a mut Tree,
        checking: bool,
        stop: Stop<'a>,
    ) -> Result<Self, Report> {
        let mut files = Self {
            tree,
            text: manifest.text.as_ref(),
            checking,
            stop,
            pixels: 0,
            report: manifest.mistakes.clone(),
            passed_over: PassedOver::default(),
        };
        if checking && !manifest.images().all(|image| files.has_room_for(image)) {
            let cause = msg!("packs-too-many-pixels", limit = MAX_MEGAPIXELS);
            return Err(Report::about(files.tree.show(""), cause));
        }
        Ok(files)
    }

    /// A warning for the files that were passed over, or else why the pack is refused.
    pub fn finish(self) -> Result<Vec<Problem>, Report> {
        match self.report {
            Some(report) => Err(report),
            None if self.checking => Ok(self.passed_over.warnings(self.tree)),
            None => Ok(Vec::new()),
        }
    }

    fn read(&mut self, file: &Named) -> Result<Bytes, Message> {
        if (self.stop)() {
            return Err(msg!("packs-stopped"));
        }
        (self.tree.find(&file.path)).and_then(|found| self.tree.read(&found))
    }

    /// Counts an image against the limit, by its header. One that has none is refused later.
    fn has_room_for(&mut self, image: &Named) -> bool {
        let has_room = |pixels| pixels <= MAX_MEGAPIXELS * 1_000_000;
        if has_room(self.pixels) {
            let bytes = self.read(image).unwrap_or_default();
            self.pixels += images::pixels(&bytes).unwrap_or(0);
        }
        has_room(self.pixels)
    }

    /// The file's bytes. A bad file is noted, which refuses the pack, and gives none.
    pub fn get(
        &mut self,
        file: &Named,
        check: impl FnOnce(Bytes) -> Result<Bytes, Message>,
    ) -> Bytes {
        let checked = match self.checking {
            true => self.read(file).and_then(check),
            false => self.read(file),
        };
        checked.unwrap_or_else(|cause| {
            let problem = self.blame(file, cause);
            self.report = (self.report.take().into_iter().chain([problem])).reduce(Report::and);
            Bytes::default()
        })
    }

    pub fn image(&mut self, file: &Named) -> Bytes {
        self.get(file, |bytes| {
            images::check(&bytes).map_err(|error| error.explain())?;
            Ok(bytes)
        })
    }

    fn blame(&self, file: &Named, cause: Message) -> Report {
        match self.text {
            Some(text) => {
                let cause = msg!("packs-in-file", file = tail(&file.path), cause = cause);
                text.refuse(file.span.clone(), cause)
            }
            None => Report::about(self.tree.show(&self.path_of(file)), cause),
        }
    }

    /// The path from the root of an image that lies at the top.
    fn path_of(&self, image: &Named) -> String {
        format!("{}{}", self.tree.top.path, image.path)
    }

    /// The first of any animals that look alike, and how those look.
    pub fn animals(
        &mut self,
        named: &[Named],
        warnings: &mut Vec<Problem>,
    ) -> (Vec<Bytes>, Vec<Likeness>) {
        let (mut own, mut looks, mut names) = (Vec::new(), Vec::<Likeness>::new(), Vec::new());
        for (index, file) in named.iter().enumerate() {
            if own.len() == ANIMALS {
                break;
            }
            // An image that is tried in the place of a look-alike has not been counted yet.
            if index >= ANIMALS && !self.has_room_for(file) {
                let cause = msg!("packs-unused-pixels", limit = MAX_MEGAPIXELS);
                self.passed_over.add(self.path_of(file), cause);
                continue;
            }
            let mut look = None;
            let bytes = self.get(file, |bytes| {
                look = Some(Likeness::of(&bytes).map_err(|error| error.explain())?);
                Ok(bytes)
            });
            if let Some(look) = look {
                if let Some(twin) = looks.iter().position(|seen| seen.resembles(&look)) {
                    let cause = msg!("packs-look-alike", other = tail(names[twin]));
                    match self.text {
                        Some(_) => warnings.extend_from_slice(self.blame(file, cause).problems()),
                        None => self.passed_over.add(self.path_of(file), cause),
                    }
                    continue;
                }
                looks.push(look);
                names.push(&file.path);
            }
            own.push(bytes);
        }
        (own, looks)
    }
}
