//! `teahouse pack`: lists the asset packs, installs one, or starts a new one.

use std::path::PathBuf;

use rules::msg;
use serde_json::json;

use super::check::{problems_json, warn};
use super::console::{Answer, Console, Failure};
use crate::files::packs::{self, PackEntry};
use crate::files::reader::Problem;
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
    },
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
        Command::Install { path } => {
            let (entry, warnings) = packs::install(&on_disk(path), &console.home, &|| false)?;
            warn(&warnings, console);
            show(&entry, Some(&warnings), console)
        }
    }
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
