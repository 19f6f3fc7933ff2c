//! `teahouse pack`: lists the asset packs, and starts, installs, exports or removes one.

use std::path::PathBuf;

use rules::msg;
use serde_json::json;

use super::check::{problems_json, warn};
use super::console::{Answer, Console, Failure};
use crate::files::changes::Change;
use crate::files::packs::{self, Location, PackEntry};
use crate::files::parcel::{self, Parcel};
use crate::files::reader::{Problem, Report};
use crate::games;
use crate::platform::on_disk;

#[derive(clap::Subcommand, Debug)]
pub enum Command {
    /// List the built-in packs and your own
    List,
    /// Write a complete, commented pack to start from
    New {
        /// A new or empty folder
        folder: PathBuf,
    },
    /// Check a pack and copy it to your own
    Install {
        /// A pack's folder or zip, or a folder of images
        path: PathBuf,
        /// Replace your pack of the same name, and keep the progress in its levels
        #[arg(long)]
        update: bool,
    },
    /// Write a pack and its levels as one zip, to hand on
    Export {
        /// A pack's name or path, or a folder of levels
        #[arg(value_name = "NAME|PATH")]
        name: PathBuf,
        /// [default: the pack's name, with .zip]
        file: Option<PathBuf>,
    },
    /// Move one of your packs to the trash
    Remove { name: String },
}

pub fn run(command: Command, console: &Console) -> Result<(), Failure> {
    match command {
        Command::List => {
            packs::tidy(&console.home);
            (packs::list(&console.home).iter()).try_for_each(|entry| show(entry, None, console))
        }
        Command::New { folder } => {
            packs::create(&on_disk(&folder), console.language)?;
            let folder = folder.display().to_string();
            console.answer(Answer {
                json: json!({ "path": folder }),
                words: msg!("packs-created", folder = folder),
            })
        }
        Command::Install { path, update } => {
            let parcel = Parcel::read(&Location::at(&on_disk(path)), &games::formats(), &|| false)?;
            let older = parcel.older(&console.home);
            let is_new = older.is_none() && parcel.installed(&console.home).is_none();
            let entry =
                parcel.install(&console.home, older.as_ref().filter(|_| update), &|| false)?;
            warn(&parcel.warnings, console);
            if let Some(older) = older.filter(|_| !update && !console.json) {
                console.tell(&msg!("packs-installed-beside", id = older.id));
            }
            if update && is_new && !console.json {
                console.tell(&msg!(
                    "packs-nothing-to-update",
                    title = parcel.title.clone()
                ));
            }
            show(&entry, Some(&parcel.warnings), console)
        }
        Command::Export { name, file } => export(name, file, console),
        Command::Remove { name } => remove(&name, console),
    }
}

fn export(pack: PathBuf, file: Option<PathBuf>, console: &Console) -> Result<(), Failure> {
    let entry = match packs::find(&pack, &console.home) {
        Err(_) if on_disk(&pack).is_folder() => PackEntry::at(on_disk(&pack)),
        found => found?,
    };
    let file = on_disk(file.unwrap_or_else(|| format!("{}.zip", entry.location.stem()).into()));
    let is_an_earlier_one = || {
        Parcel::read(&Location::at(&file), &games::formats(), &|| false)
            .is_ok_and(|it| it.title == entry.title)
    };
    if file.exists() && (entry.location.file() == Some(&file.resolved()) || !is_an_earlier_one()) {
        return Err(Report::about(&file, msg!("packs-export-in-the-way")).into());
    }
    let bytes = parcel::export(&entry, &console.home, &games::formats())?;
    file.write(&bytes).map_err(|error| {
        Report::about(&file, msg!("packs-cannot-write", cause = error.to_string()))
    })?;
    console.answer(Answer {
        json: json!({ "path": file.to_string(), "bytes": bytes.len() }),
        words: msg!("packs-exported", file = file.to_string()),
    })
}

fn remove(name: &str, console: &Console) -> Result<(), Failure> {
    let entry = packs::find(name.as_ref(), &console.home)?;
    let Some(folder) = entry
        .location
        .file()
        .filter(|pack| pack.parent() == console.home.packs())
    else {
        return Err(Report::about(name, msg!("packs-not-installed")).into());
    };
    let failed = |error: std::io::Error| {
        Report::about(
            folder,
            msg!("packs-cannot-write", cause = error.to_string()),
        )
    };
    Change::discard(folder, &console.home).map_err(failed)?;
    console.answer(Answer {
        json: json!({ "id": entry.id }),
        words: msg!("packs-removed", title = entry.title),
    })
}

fn show(entry: &PackEntry, warnings: Option<&[Problem]>, console: &Console) -> Result<(), Failure> {
    let (id, title) = (entry.id.as_str(), entry.title.clone());
    let path = (entry.location.file()).map(ToString::to_string);
    let problem = entry.problem.as_ref().map(|report| report.summary());
    let mut json = json!({
        "id": id,
        "name": console.language.say(&title),
        "path": path,
        "problem": problem.as_ref().map(|problem| console.language.say(problem)),
    });
    if let Some(warnings) = warnings {
        json["warnings"] = problems_json(warnings, console);
    }
    console.answer(Answer {
        json,
        words: match (problem, path) {
            (Some(problem), _) => {
                msg!(
                    "packs-listed-broken",
                    id = id,
                    title = title,
                    problem = problem
                )
            }
            (None, Some(path)) => msg!("packs-listed", id = id, title = title, path = path),
            (None, None) => msg!("packs-listed-built-in", id = id, title = title),
        },
    })
}
