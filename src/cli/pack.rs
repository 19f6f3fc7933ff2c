//! `teahouse pack`: lists the asset packs, installs one, or starts a new one.

use std::path::PathBuf;

use serde_json::json;

use super::console::{Answer, Console, Failure};
use crate::files::packs::{self, Listing};
use rules::msg;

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
            (packs::list(&console.home).iter()).try_for_each(|listing| show(listing, console))
        }
        Command::New { folder } => {
            packs::create(&folder, console.language)?;
            let folder = folder.display().to_string();
            console.answer(Answer {
                json: json!({ "path": folder }),
                words: msg!("packs-created", folder = folder),
            })
        }
        Command::Install { path } => show(&packs::install(&path, &console.home)?, console),
    }
}

fn show(listing: &Listing, console: &Console) -> Result<(), Failure> {
    let (id, title) = (listing.id.as_str(), listing.title.clone());
    let path = (listing.source.watched()).map(|path| path.display().to_string());
    let problem = listing.problem.as_ref().map(|report| report.summary());
    console.answer(Answer {
        json: json!({
            "id": id,
            "name": console.language.say(&title),
            "path": path,
            "problem": problem.as_ref().map(|problem| console.language.say(problem)),
        }),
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
