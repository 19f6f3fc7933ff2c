//! Checks a pack and its levels, and installs them.

use rules::{Explain, Message, Stop, msg};

use crate::files::Home;
use crate::files::images::MAX_FILE_BYTES;
use crate::files::levels::{self, Format, ORDER_FILE};
use crate::files::packs::{self, Bytes, Contents, Holds, Location, MANIFEST, PackEntry};
use crate::files::reader::{Problem, Report, whole_and_part};
use crate::platform::FilePath;

/// The warnings about a level, or else why it cannot be played.
pub type Judge<'a> = &'a dyn Fn(&FilePath) -> Result<Vec<Problem>, Report>;

pub struct Parcel {
    pub title: Message,
    pub holds: Holds,
    /// They name the files that are passed over, which a copy no longer can.
    pub warnings: Vec<Problem>,
    location: Location,
    /// What the pack uses, with its notes and licences.
    pub(super) art: Contents,
    /// Its levels, their pictures and their order.
    pub(super) campaign: Contents,
    spare: Contents,
    /// For a pack that has none.
    pub(super) manifest: Option<Bytes>,
}

impl Parcel {
    /// As [`Self::judged`], with no search for a win.
    pub fn read(location: &Location, all: &[Format], stop: Stop) -> Result<Self, Report> {
        Self::judged(
            location,
            all,
            &|level| levels::check(level, all, &|| true).map(|_| Vec::new()),
            stop,
        )
    }

    /// A broken level in `levels` refuses the pack. One that lies elsewhere is left out.
    pub fn judged(
        location: &Location,
        all: &[Format],
        judge: Judge,
        stop: Stop,
    ) -> Result<Self, Report> {
        let gathered = packs::gather(location, stop)?;
        let mut parcel = Self {
            title: gathered.pack.title,
            holds: gathered.pack.holds,
            warnings: gathered.pack.warnings,
            location: location.clone(),
            art: gathered.used,
            campaign: Contents::new(),
            spare: gathered.spare,
            manifest: gathered.manifest,
        };
        let (candidates, mut faults) = (packs::level_candidates(location), Vec::new());
        for level in levels::levels_of_pack(location, all)
            .iter()
            .take_while(|_| !stop())
        {
            let whole = whole_and_part(level).0;
            match judge(level) {
                Ok(warnings) => parcel.warnings.extend(warnings),
                Err(report) if levels::mending(level, all).is_some() => {
                    parcel.warnings.extend_from_slice(report.problems())
                }
                Err(report)
                    if candidates
                        .iter()
                        .any(|it| it.is_in_levels && it.file == whole) =>
                {
                    faults.push(report);
                    continue;
                }
                Err(report) => {
                    parcel.warnings.extend_from_slice(report.problems());
                    continue;
                }
            }
            parcel.holds.levels += 1;
            for file in levels::named_files(&whole)
                .into_iter()
                .chain([whole.parent().join(ORDER_FILE), whole])
            {
                parcel.take(&file)?;
            }
        }
        if let Some(report) = faults.into_iter().reduce(Report::and) {
            return Err(report);
        }
        let is_told = |file: &FilePath| {
            parcel
                .warnings
                .iter()
                .any(|warning| warning.file == file.to_string())
        };
        let is_taken =
            |path: String| parcel.campaign.contains_key(&path) || parcel.art.contains_key(&path);
        let unused = candidates
            .iter()
            .filter(|it| !is_taken(parcel.path_of(&it.file)) && !is_told(&it.file));
        let unused = Vec::from_iter(
            unused.map(|it| Problem::about(&it.file, msg!("packs-unused-no-level"))),
        );
        parcel.warnings.extend(unused);
        parcel.unless_empty(stop)
    }

    fn unless_empty(self, stop: Stop) -> Result<Self, Report> {
        let refuse = |cause| {
            Report::about(
                self.location
                    .file()
                    .map(FilePath::to_string)
                    .unwrap_or_default(),
                cause,
            )
        };
        if stop() {
            return Err(refuse(msg!("packs-stopped")));
        } else if self.is_guessed() && self.holds == Holds::default() {
            let others = self.warnings.iter().cloned().map(Report::from);
            return Err(others.fold(refuse(msg!("packs-nothing-inside")), Report::and));
        }
        Ok(self)
    }

    pub(super) fn path_of(&self, file: &FilePath) -> String {
        (self.location.file()).map_or_else(String::new, |pack| packs::path_below(pack, file))
    }

    fn take(&mut self, file: &FilePath) -> Result<(), Report> {
        let path = self.path_of(file);
        if file.exists() && !self.campaign.contains_key(&path) {
            let bytes = file
                .read(MAX_FILE_BYTES)
                .map_err(|why| Report::about(file, why.explain()))?;
            self.campaign.insert(path, bytes.into());
            let size = self
                .art
                .values()
                .chain(self.campaign.values())
                .map(|bytes| bytes.len() as u64);
            packs::check_size(size.sum()).map_err(|why| Report::about(file, why))?;
        }
        Ok(())
    }

    /// Whether it has no `pack.ron`, so that what its images are had to be guessed.
    pub fn is_guessed(&self) -> bool {
        self.manifest.is_some()
    }

    /// With every image and a `pack.ron` that says what each is, so that the player can change that.
    pub fn open_to_change(mut self) -> Self {
        self.art.append(&mut self.spare);
        self.art.extend(
            self.manifest
                .clone()
                .map(|bytes| (MANIFEST.to_owned(), bytes)),
        );
        self
    }

    fn files(&self) -> Contents {
        let files = self.art.iter().chain(&self.campaign);
        files
            .map(|(path, bytes)| (path.clone(), bytes.clone()))
            .collect()
    }

    /// The player's pack that it is already.
    pub fn installed(&self, home: &Home) -> Option<PackEntry> {
        let (real, files) = (self.location.resolved(), self.files());
        let is_it = |known: &PackEntry| {
            let is_a_copy =
                |folder| known.title == self.title && packs::has_exactly(folder, &files);
            known.location.resolved() == real || known.location.file().is_some_and(is_a_copy)
        };
        packs::list(home).into_iter().find(is_it)
    }

    /// The player's pack of the same title, if this is another edition of it. A folder of images is
    /// also known by its own name, since its copy may have been given another.
    pub fn older(&self, home: &Home) -> Option<PackEntry> {
        let mut own = packs::list(home)
            .into_iter()
            .filter(|known| known.location.file().is_some());
        own.find(|known| {
            known.title == self.title || self.is_guessed() && known.id == self.location.stem()
        })
        .filter(|_| self.installed(home).is_none())
    }

    /// Copies it to a new folder of the home, unless it is there already. With an `older` pack, it
    /// takes that one's folder, so that the progress in its levels holds.
    pub fn install(
        &self,
        home: &Home,
        older: Option<&PackEntry>,
        stop: Stop,
    ) -> Result<PackEntry, Report> {
        let mut files = self.files();
        let folder = match (
            self.installed(home),
            older.and_then(|older| Some((&older.location, older.location.file()?))),
        ) {
            (Some(entry), _) => return Ok(entry),
            (None, Some((older, folder))) => {
                if let Some(manifest) = self
                    .is_guessed()
                    .then(|| packs::carried_over(&self.location, older))
                    .flatten()
                {
                    files.extend(
                        self.spare
                            .clone()
                            .into_iter()
                            .chain([(MANIFEST.to_owned(), manifest)]),
                    );
                }
                packs::replace_folder(&files, folder, home, stop).map(|()| folder.clone())?
            }
            (None, None) => packs::add_folder(&files, &self.location.stem(), home, stop)?,
        };
        Ok(PackEntry::at(folder))
    }
}
