//! `teahouse check`: reports every problem of level files and packs.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::console::{Answer, Console, Failure};
use crate::files::levels::{self, Content};
use crate::files::packs;
use crate::files::reader::{Problem, Report, find_path};
use rules::doudizhu::solver::Solver;
use rules::msg;
use rules::sheep::{self, DealError, Layout};
use rules::{Explain, Message, Stop};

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
    let mut files = levels::files_below(&path);
    files.retain(|file| packs::is_pack(file) || levels::is_level_file(file));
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
    let level = levels::load(path)?;
    let deadline = Instant::now() + PATIENCE;
    let stop = || Instant::now() > deadline;
    let doubt = match &level.content {
        Content::Sheep(layout) => {
            doubt_about(layout, &stop).map_err(|error| Report::about(path.display(), error))?
        }
        Content::Doudizhu(endgame) => (Solver::new(&stop).winning_turn(&endgame.position()))
            .is_some_and(|winning| winning.is_none())
            .then(|| msg!("levels-landlord-loses")),
        Content::Fifteen(_) => None,
    };
    Ok(Vec::from_iter(
        doubt.map(|doubt| Problem::about(path.display(), doubt)),
    ))
}

/// Only fixed kinds can stand in the way of a winnable deal.
fn doubt_about(layout: &Layout, stop: Stop) -> Result<Option<Message>, DealError> {
    if layout.places.iter().all(|place| place.kind.is_none()) {
        return Ok(None);
    }
    match sheep::deal(layout, layout.difficulty, 0, stop) {
        Ok(deal) if deal.solution().is_some() => Ok(None),
        Ok(_) | Err(DealError::NotFound | DealError::Cancelled) => {
            Ok(Some(msg!("levels-no-win-found")))
        }
        Err(error) => Err(error),
    }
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
        "line": problem.excerpt.as_ref().map(|at| at.line),
        "column": problem.excerpt.as_ref().map(|at| at.column),
        "message": console.language.say(&problem.sentence()),
    })
}
