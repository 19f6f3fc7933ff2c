//! `teahouse sheep`: deals, solves and imports levels.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use clap::Subcommand;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rules::sheep::{
    self, Deal, Difficulty, Layout, LayoutProblem, MAX_KINDS, Props, Sheep, TILE, Tile, Verdict,
};
use rules::{Explain, Game, Message, msg};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::console::{Answer, Console, Failure};
use super::seconds::parse_seconds;
use super::seeds::Seeds;
use crate::files::levels::{self, Beside, Content};
use crate::files::reader::{Report, Source};
use crate::games::sheep::Draft;
use crate::platform::{FilePath, deadline, on_disk};

/// The characters that a tile takes up in the picture of a layer.
const TILE_WIDTH: usize = 6;
/// A wider gap between two tiles is drawn this wide.
const WIDEST_GAP: usize = 20 * TILE_WIDTH;

#[derive(Subcommand, Debug)]
pub enum Command {
    /// Deal a level, with an order of picks that wins
    Deal {
        /// A level file, a map of the original game, or a Mahjong layout
        level: PathBuf,
        #[command(flatten)]
        seeds: Seeds,
        /// How hard the deal is to win [default: the level's own]
        #[arg(long, value_parser = difficulty_parser())]
        difficulty: Option<Difficulty>,
        /// Only shuffle, as the original does, with no promise of a win
        #[arg(long)]
        plain_shuffle: bool,
    },
    /// Decide whether deals can be won
    Solve {
        /// A deal as `sheep deal --json` prints it [default: one a line from standard input]
        deal: Option<String>,
        /// How long to search each deal
        #[arg(long, value_name = "S", default_value = "10", value_parser = parse_seconds)]
        seconds: Duration,
    },
    /// Print a map of the original game or a Mahjong layout as a level file
    Import {
        /// FILE#3 is the third of the layouts in one file
        file: PathBuf,
        /// Take one or two top tiles off a count that is no multiple of 3
        #[arg(long)]
        trim: bool,
    },
}

pub fn run(command: Command, console: &Console) -> Result<(), Failure> {
    match command {
        Command::Deal {
            level,
            seeds,
            difficulty,
            plain_shuffle,
        } => {
            let layout = levels::load::<Layout>(&on_disk(&level))?.content;
            let difficulty = difficulty.unwrap_or(layout.difficulty);
            seeds.iter().try_for_each(|seed| {
                let deal = if plain_shuffle {
                    sheep::plain_shuffle(&layout, seed)
                } else {
                    sheep::deal(&layout, difficulty, seed, &|| false)
                };
                let deal = deal.map_err(|error| Report::about(level.display(), error))?;
                if !plain_shuffle && deal.solution().is_none() {
                    console.tell(&msg!("sheep-no-solution-found"));
                }
                show(&deal, seed, console)
            })
        }
        Command::Solve { deal, seconds } => console.batch(deal, |request| solve(request, seconds)),
        Command::Import { file, trim } => import(&on_disk(file), trim, console),
    }
}

fn difficulty_parser() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(["easy", "normal", "hard", "brutal"])
        .try_map(|name| serde_json::from_value(Value::String(name)))
}

fn show(deal: &Deal, seed: u64, console: &Console) -> Result<(), Failure> {
    #[derive(Serialize)]
    struct Seeded<'a> {
        seed: u64,
        #[serde(flatten)]
        deal: &'a Deal,
    }

    if !console.json {
        let tiles = deal.tiles().len();
        let say = |message| console.print(&console.language.say(&message));
        say(msg!(
            "sheep-dealt",
            seed = seed,
            tiles = tiles,
            tray = deal.tray()
        ))?;
        for (layer, picture) in pictures(deal.tiles()) {
            say(msg!("sheep-layer", layer = layer))?;
            console.print(picture.trim_start_matches('\n'))?;
        }
    }
    console.answer(Answer {
        json: Seeded { seed, deal },
        words: (deal.solution()).map_or_else(|| msg!("sheep-no-promise"), winnable),
    })
}

/// For each layer, a line for each row of its tiles.
fn pictures(tiles: &[Tile]) -> BTreeMap<u16, String> {
    let left = tiles.iter().map(|tile| tile.x).min().unwrap_or(0);
    let mut rows = BTreeMap::<(u16, i32), BTreeMap<i32, String>>::new();
    for (number, tile) in tiles.iter().enumerate() {
        let label = format!("{number}{}", char::from(b'a' + tile.kind));
        let row = rows.entry((tile.layer, tile.y)).or_default();
        row.insert(tile.x - left, label);
    }
    let mut pictures = BTreeMap::<u16, String>::new();
    for ((layer, _), row) in rows {
        let picture = pictures.entry(layer).or_default();
        picture.push('\n');
        let mut column = 0;
        for (x, label) in row {
            let end = (x + TILE) as usize * TILE_WIDTH / TILE as usize;
            let width = WIDEST_GAP.min(end - column);
            picture.push_str(&format!("{label:>width$}"));
            column = end;
        }
    }
    pictures
}

fn winnable(picks: &[usize]) -> Message {
    let picks: Vec<String> = picks.iter().map(usize::to_string).collect();
    msg!("sheep-winnable", picks = picks.join(" "))
}

fn solve(request: &str, time: Duration) -> Result<Answer<Value>, Message> {
    let is_late = deadline(time);
    let game = Sheep::new(&read_deal(request)?);
    let (json, words) = match sheep::solve(&game, u64::MAX, &is_late) {
        Verdict::Winnable(picks) => (
            json!({ "winnable": true, "solution": picks }),
            winnable(&picks),
        ),
        Verdict::Unwinnable => (json!({ "winnable": false }), msg!("sheep-unwinnable")),
        Verdict::Unknown => (json!({ "winnable": null }), msg!("sheep-undecided")),
    };
    Ok(Answer { json, words })
}

/// Takes other programs' numbering of layers and kinds as well as our own.
fn read_deal(request: &str) -> Result<Deal, Message> {
    #[derive(Deserialize)]
    struct Request {
        tray: u8,
        tiles: Vec<(i32, i32, i64, u64)>,
    }

    let Request { tray, tiles } = serde_json::from_str(request)
        .map_err(|error| msg!("sheep-not-a-deal", cause = error.to_string()))?;
    let mut layers: Vec<i64> = tiles.iter().map(|tile| tile.2).collect();
    let mut kinds: Vec<u64> = tiles.iter().map(|tile| tile.3).collect();
    layers.sort_unstable();
    layers.dedup();
    kinds.sort_unstable();
    kinds.dedup();
    if kinds.len() > MAX_KINDS.into() {
        let kinds = kinds.len();
        return Err(msg!(
            "sheep-kinds-out-of-range",
            kinds = kinds,
            limit = MAX_KINDS
        ));
    }
    // A layer's rank is only cut short in a deal that is refused for its size.
    let ranked = tiles.iter().map(|&(x, y, layer, kind)| Tile {
        x,
        y,
        layer: layers.partition_point(|&other| other < layer) as u16,
        kind: kinds.partition_point(|&other| other < kind) as u8,
        hidden: false,
    });
    Deal::new(ranked.collect(), tray, Props::NONE).map_err(|problem| {
        match (&problem, problem.places().first()) {
            (_, None) => problem.explain(),
            (LayoutProblem::CannotTopUp { .. }, Some(&tile)) => {
                let kind = tiles[tile].3;
                let count = tiles.iter().filter(|tile| tile.3 == kind).count();
                msg!("sheep-kind-not-triples", kind = kind, count = count)
            }
            (_, Some(&tile)) => msg!("sheep-at-tile", tile = tile, problem = problem.explain()),
        }
    })
}

fn import(file: &FilePath, trim: bool, console: &Console) -> Result<(), Failure> {
    let source = Source::open(file)?;
    let mut level = if trim {
        let mut draft = Draft::read(&source)?;
        draft.trim();
        if let Some(problem) = draft.level.content.problems().pop() {
            return Err(Report::about(file, problem).into());
        }
        draft.level
    } else {
        levels::read::<Layout>(&source, Beside::File(file))?
    };
    if let count @ 2.. = Layout::count_in(&source)
        && file.exists()
    {
        console.tell(&msg!(
            "levels-more-parts",
            count = count,
            file = file.to_string()
        ));
    }
    level.name.get_or_insert_with(|| file.stem().into());
    console.print(level.to_ron().trim_end())
}
