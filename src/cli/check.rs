//! `teahouse check`: reports every problem of level files and packs.

use std::path::PathBuf;
use std::time::Duration;

use rules::{Explain, Message, msg};
use serde_json::{Value, json};

use super::console::{Answer, Console, Failure};
use crate::files::levels;
use crate::files::packs::{Holds, Location, is_pack};
use crate::files::parcel::Parcel;
use crate::files::reader::{Problem, Report, find_below};
use crate::games;
use crate::platform::{FilePath, deadline, on_disk};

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
    let paths = command.paths.into_iter().map(on_disk);
    for path in paths.flat_map(things_to_check).flat_map(each_level) {
        let (holds, verdict) = if path.is_folder() || is_pack(&path) {
            let (holds, verdict) = check_pack(&path);
            (Some(holds), verdict)
        } else {
            (None, check_level(&path))
        };
        if verdict.is_err() {
            outcome = Err(Failure::Reported);
        }
        // The exit status stays true to the files, even when nobody reads the rest.
        match show(&path, holds, &verdict, console) {
            Ok(()) | Err(Failure::PipeClosed) => {}
            failure => return failure,
        }
    }
    outcome
}

/// The levels and packs in a folder; or else the path itself, which may be a pack's folder.
fn things_to_check(path: FilePath) -> Vec<FilePath> {
    let has = |name| find_below(&path, name).is_some();
    if !path.is_folder() || has("pack.ron") {
        return vec![path];
    }
    let mut files = levels::files_below(&path);
    files.retain(|file| is_pack(file) || levels::is_level_file(file, &games::formats()));
    let has_levels = files.iter().any(|file| !is_pack(file));
    if files.is_empty() || !has_levels && is_pack(&path) {
        return vec![path];
    }
    if has("levels") && is_pack(&path) {
        files.insert(0, path);
    }
    files
}

fn each_level(path: FilePath) -> Vec<FilePath> {
    match path.is_folder() || is_pack(&path) {
        true => vec![path],
        false => levels::parts(path, &games::formats()),
    }
}

fn check_pack(path: &FilePath) -> (Holds, Verdict) {
    let report = match Parcel::judged(
        &Location::at(path),
        &games::formats(),
        &check_level,
        &|| false,
    ) {
        Ok(parcel) => return (parcel.holds, Ok(parcel.warnings)),
        Err(report) if is_pack(path) || report.problems()[0].cause.id != "packs-nothing-inside" => {
            report
        }
        // The first problem says that this is no pack, and the others name what it has instead.
        Err(report) => (report.problems()[1..].iter().cloned().map(Report::from)).fold(
            Report::about(path, msg!("levels-nothing-to-check")),
            Report::and,
        ),
    };
    (Holds::default(), Err(report))
}

pub(super) fn check_level(path: &FilePath) -> Verdict {
    levels::check(path, &games::formats(), &deadline(PATIENCE))
}

/// Only a pack has `holds`.
fn show(
    path: &FilePath,
    holds: Option<Holds>,
    verdict: &Verdict,
    console: &Console,
) -> Result<(), Failure> {
    let (problems, omitted, warnings) = match verdict {
        Ok(warnings) => (&[][..], 0, &warnings[..]),
        Err(report) => (report.problems(), report.omitted(), &[][..]),
    };
    warn(warnings, console);
    if let (Err(report), false) = (verdict, console.json) {
        console.tell(&Message::verbatim(report.render(console.language) + "\n"));
    }
    let path = path.to_string();
    let mut json = json!({
        "path": path,
        "kind": if holds.is_some() { "pack" } else { "level" },
        "ok": verdict.is_ok(),
        "problems": problems_json(problems, console),
        "omitted": omitted,
        "warnings": problems_json(warnings, console),
    });
    if let Some(holds) = holds {
        json["holds"] = json!(holds);
    }
    console.answer(Answer {
        json,
        words: match problems.len() + omitted {
            0 => msg!("levels-passed", path = path),
            count => msg!("levels-failed", path = path, count = count),
        },
    })
}

/// With `--json` the warnings are part of the answer instead.
pub(super) fn warn(warnings: &[Problem], console: &Console) {
    for warning in warnings.iter().filter(|_| !console.json) {
        console.tell(&msg!("levels-warning", problem = warning.explain()));
    }
}

pub(super) fn problems_json(problems: &[Problem], console: &Console) -> Value {
    Value::from_iter(problems.iter().map(|problem| {
        json!({
            "file": problem.file,
            "line": problem.excerpt.as_ref().map(|at| at.line),
            "column": problem.excerpt.as_ref().map(|at| at.column),
            "message": console.language.say(&problem.sentence()),
        })
    }))
}
