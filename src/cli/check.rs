//! `teahouse check`: reports every problem of level files and packs.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::console::{Answer, Console, Failure};
use crate::files::levels;
use crate::files::packs;
use crate::files::reader::{Problem, Report, find_path};
use crate::games::FORMATS;
use crate::platform::on_disk;
use rules::msg;
use rules::{Explain, Message};

/// How long the search for a win may take, for each level.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(clap::Args, Debug)]
pub struct Command {
    /// Level files, packs, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

/// The warnings about something that can be used, or else why it cannot.
pub(super) type Verdict = Result<Vec<Problem>, Report>;

pub fn run(command: Command, console: &Console) -> Result<(), Failure> {
    let mut outcome = Ok(());
    for path in command.paths.into_iter().flat_map(things_to_check) {
        let (kind, verdict) = if path.is_dir() || packs::is_pack(&path) {
            ("pack", check_pack(&path))
        } else {
            ("level", check_level(&path))
        };
        if verdict.is_err() {
            outcome = Err(Failure::Reported);
        }
        // The exit status stays true to the files, even when nobody reads the rest.
        match show(&path, kind, &verdict, console) {
            Ok(()) | Err(Failure::PipeClosed) => {}
            failure => return failure,
        }
    }
    outcome
}

/// The levels and packs in a folder; or else the path itself, which may be a pack's folder.
fn things_to_check(path: PathBuf) -> Vec<PathBuf> {
    if !path.is_dir() || find_path(&path, "pack.ron").is_some() {
        return vec![path];
    }
    let files: Vec<PathBuf> = (levels::files_below(&on_disk(&path)).iter())
        .filter(|file| packs::is_pack(file.key()) || levels::is_level_file(file, FORMATS))
        .map(|file| file.key().to_owned())
        .collect();
    let has_levels = files.iter().any(|file| !packs::is_pack(file));
    if files.is_empty() || !has_levels && packs::is_pack(&path) {
        return vec![path];
    }
    files
}

fn check_pack(path: &Path) -> Verdict {
    if !packs::is_pack(path) {
        return Err(Report::about(
            path.display(),
            msg!("levels-nothing-to-check"),
        ));
    }
    packs::load(&packs::Source::at(path)).map(|pack| pack.warnings)
}

pub(super) fn check_level(path: &Path) -> Verdict {
    let deadline = Instant::now() + PATIENCE;
    levels::check(&on_disk(path), FORMATS, &|| Instant::now() > deadline)
}

fn show(path: &Path, kind: &str, verdict: &Verdict, console: &Console) -> Result<(), Failure> {
    let (problems, omitted, warnings) = match verdict {
        Ok(warnings) => (&[][..], 0, &warnings[..]),
        Err(report) => (report.problems(), report.omitted(), &[][..]),
    };
    if !console.json {
        for warning in warnings {
            console.tell(&msg!("levels-warning", problem = warning.explain()));
        }
        if let Err(report) = verdict {
            console.tell(&Message::verbatim(report.render(console.language) + "\n"));
        }
    }
    let path = path.display().to_string();
    let as_json =
        |all: &[Problem]| Value::from_iter(all.iter().map(|one| problem_json(one, console)));
    console.answer(Answer {
        json: json!({
            "path": path,
            "kind": kind,
            "ok": verdict.is_ok(),
            "problems": as_json(problems),
            "omitted": omitted,
            "warnings": as_json(warnings),
        }),
        words: match problems.len() + omitted {
            0 => msg!("levels-passed", path = path),
            count => msg!("levels-failed", path = path, count = count),
        },
    })
}

fn problem_json(problem: &Problem, console: &Console) -> Value {
    json!({
        "file": problem.file,
        "line": problem.spot.as_ref().map(|spot| spot.line),
        "column": problem.spot.as_ref().map(|spot| spot.column),
        "message": console.language.say(&problem.sentence()),
    })
}
