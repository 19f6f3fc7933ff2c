//! Fetches the files that a pack names, and gathers what is wrong with them.

use rules::{Explain, Message, Stop, msg};

use super::bytes::Bytes;
use super::card_art;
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
const ANIMAL_SIDE: u32 = 384;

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
        for (path, reason) in &manifest.reasons {
            files
                .passed_over
                .add(format!("{}{path}", files.tree.top.path), reason.clone());
        }
        if manifest.text.is_some() {
            let spare = manifest
                .spare
                .iter()
                .filter_map(|file| files.tree.find(&file.path).ok());
            files.passed_over.excused = spare.map(|file| file.path).collect();
        }
        if checking
            && !manifest
                .images()
                .all(|image| files.has_room_for(image, true))
        {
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
    fn has_room_for(&mut self, image: &Named, is_needed: bool) -> bool {
        let has_room = |pixels| pixels <= MAX_MEGAPIXELS * 1_000_000;
        if has_room(self.pixels) {
            let bytes = match self.read(image) {
                Err(why) if why.id == "packs-too-large" => return is_needed,
                read => read.unwrap_or_default(),
            };
            self.pixels += images::area(&bytes).unwrap_or(0);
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

    /// The card as it is, or the picture on the `usual` one.
    pub fn card(
        &mut self,
        file: &Named,
        framed: Option<bool>,
        usual: &Bytes,
        is_joker: bool,
    ) -> Bytes {
        let mut picture = None;
        let bytes = self.get(file, |bytes| {
            picture =
                Some(images::decode(&bytes, card_art::SIDE).map_err(|error| error.explain())?);
            Ok(bytes)
        });
        // A built-in deck is made of cards, but a preview of the player's needs a look.
        let picture = picture.or_else(|| {
            matches!(bytes, Bytes::Shared(_))
                .then(|| images::decode(&bytes, card_art::SIDE).ok())?
        });
        let picture =
            picture.filter(|picture| framed.unwrap_or_else(|| !card_art::is_a_card(picture)));
        picture
            .and_then(|picture| card_art::on_a_card(picture, usual, is_joker))
            .map_or(bytes, Bytes::from)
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

    /// From the root.
    fn path_of(&self, image: &Named) -> String {
        format!("{}{}", self.tree.top.path, image.path)
    }

    /// Every animal but for true duplicates, and how they look. A large photo is kept at a tile's size.
    pub fn animals(
        &mut self,
        named: &[Named],
        warnings: &mut Vec<Problem>,
    ) -> (Vec<Bytes>, Vec<Likeness>) {
        let (mut own, mut looks, mut names) = (Vec::new(), Vec::<Likeness>::new(), Vec::new());
        for (index, file) in named.iter().enumerate() {
            // Beyond those that a game needs, an image without room is only left out.
            if index >= ANIMALS && self.checking && !self.has_room_for(file, false) {
                let cause = msg!("packs-unused-pixels", limit = MAX_MEGAPIXELS);
                self.passed_over.add(self.path_of(file), cause);
                continue;
            }
            let mut look = None;
            let bytes = self.get(file, |bytes| {
                let image = images::decode(&bytes, ANIMAL_SIDE).map_err(|error| error.explain())?;
                let is_large = images::area(&bytes) > Some(u64::from(2 * ANIMAL_SIDE).pow(2));
                let kept = if is_large {
                    pixels::to_png(&image).into()
                } else {
                    bytes
                };
                look = Some(Likeness::of_pixels(image));
                Ok(kept)
            });
            if let Some(look) = look {
                if let Some(twin) = looks.iter().position(|seen| seen.is_the_same_as(&look)) {
                    let cause = msg!("packs-duplicate", other = tail(names[twin]));
                    match self.text {
                        Some(_) => warnings.extend_from_slice(self.blame(file, cause).problems()),
                        None => self.passed_over.add(self.path_of(file), cause),
                    }
                    continue;
                } else if let Some(twin) = looks.iter().position(|seen| seen.resembles(&look)) {
                    let cause = msg!("packs-look-alike", other = tail(names[twin]));
                    warnings.extend_from_slice(self.blame(file, cause).problems());
                }
                looks.push(look);
                names.push(&file.path);
            }
            own.push(bytes);
        }
        (own, looks)
    }
}
