//! Win rates, as Markdown tables. They count games and nodes, so every machine gives the same.

use rules::Game;
use rules::sheep::{
    Difficulty, HINT_BUDGET, Layout, Sheep, Verdict, plain_shuffle, solve, win_rate,
};
use teahouse::files::levels;
use teahouse::files::locale::Language;

use super::{NEVER, block};

const DEALS: u32 = 200;
const SHUFFLES: u64 = 20;

pub fn print() {
    println!("| 240 tiles of 15 kinds | simulated wins |\n| --- | --- |");
    for difficulty in Difficulty::ALL {
        let layout = Layout {
            difficulty,
            ..block(4, 3, 20, 15)
        };
        println!("| {difficulty:?} | {}% |", percent(&layout));
    }

    println!(
        "\n| level | tiles | layers | kinds | difficulty | simulated wins | plain shuffles solved |"
    );
    println!("{}|", "| --- ".repeat(7));
    for (entry, number) in levels::built_in::<Layout>().iter().zip(1..) {
        let Ok(layout) = entry.level.as_ref().map(|level| &level.content) else {
            panic!("{} is broken", entry.key);
        };
        let layers = layout.places.iter().map(|place| place.layer + 1).max();
        println!(
            "| {number} {} | {} | {} | {} | {:?} | {}% | {} of {SHUFFLES} |",
            Language::English.say(&entry.title),
            layout.places.len(),
            layers.unwrap_or(0),
            layout.kinds,
            layout.difficulty,
            percent(layout),
            (0..SHUFFLES).filter(|&seed| solves(layout, seed)).count(),
        );
    }
}

fn percent(layout: &Layout) -> u32 {
    win_rate(layout, DEALS, NEVER).unwrap().percent()
}

fn solves(layout: &Layout, seed: u64) -> bool {
    let game = Sheep::new(&plain_shuffle(layout, seed).unwrap());
    matches!(solve(&game, HINT_BUDGET, NEVER), Verdict::Winnable(_))
}
