//! `teahouse doudizhu`.

mod bot;
mod duel;
mod solve;
mod verify;

use rules::doudizhu::{Card, Deal, Hand, Options, Play, Rank, Seat};
use rules::text::plain;
use rules::{Explain, Message, msg};
use serde::Serialize;
use serde_json::{Value, json};

use super::console::{Answer, Console, Failure};
use super::seeds::Seeds;

#[derive(clap::Subcommand, Debug)]
pub enum Command {
    /// Deal three hands and the hole cards
    Deal {
        #[command(flatten)]
        seeds: Seeds,
        /// Keep cards of a rank together, which makes bombs common
        #[arg(long)]
        no_shuffle: bool,
    },
    /// Name the kind of play that some cards form
    Classify {
        /// Ranks out of 3456789TJQKA2BR, such as 33344 [default: each line of standard input]
        cards: Option<String>,
    },
    /// List the plays of a hand: all its leads, or those that beat the last play
    Moves {
        /// Such as 8888TT22/QQ [default: each line of standard input]
        #[arg(value_name = "HAND[/LAST]")]
        request: Option<String>,
        /// The rank whose cards are wild. Plays are then written CARDS=RANKS, as in 3457T=34567
        #[arg(long, value_name = "RANK", value_parser = wild_rank)]
        wild: Option<Rank>,
    },
    /// Be a computer player: answer each JSON line of standard input with a play
    Bot(bot::Command),
    /// Solve an endgame with open hands, in which the landlord leads
    Solve(solve::Command),
    /// Play two computer players against each other, on each deal from both sides
    Match(duel::Command),
    /// Check the proof of a deal, as copied at a table with friends
    Verify {
        /// The proof's JSON [default: each proof on standard input]
        proof: Option<String>,
    },
}

pub fn run(command: Command, console: &Console) -> Result<(), Failure> {
    match command {
        Command::Deal { seeds, no_shuffle } => {
            (seeds.iter()).try_for_each(|seed| console.answer(deal(seed, no_shuffle)))
        }
        Command::Classify { cards } => console.batch(cards, classify),
        Command::Moves { request, wild } => console.batch(request, |line| moves(line, wild)),
        Command::Bot(command) => bot::run(command, console),
        Command::Solve(command) => solve::run(command, console),
        Command::Match(command) => duel::run(&command, console),
        Command::Verify { proof } => verify::run(proof, console),
    }
}

fn deal(seed: u64, no_shuffle: bool) -> Answer<impl Serialize> {
    #[derive(Serialize)]
    struct DealLine {
        seed: u64,
        hands: [Vec<Card>; 3],
        hole: Vec<Card>,
        first_bidder: Seat,
    }

    let options = Options {
        no_shuffle,
        ..Options::default()
    };
    let deal = Deal::from_seed(seed, options);
    let (hands, hole) = (Seat::ALL.map(|seat| deal.deck.hand(seat)), deal.deck.hole());
    Answer {
        words: msg!(
            "doudizhu-cli-deal",
            seed = seed,
            first = spaced(&hands[0]),
            second = spaced(&hands[1]),
            third = spaced(&hands[2]),
            hole = spaced(&hole),
        ),
        json: DealLine {
            seed,
            hands,
            hole,
            first_bidder: deal.first_bidder,
        },
    }
}

fn classify(request: &str) -> Result<Answer<Value>, Message> {
    Ok(match Play::classify(some_cards(request)?) {
        Some(play) => Answer {
            json: json!({ "kind": play.kind(), "rank": play.rank().letter() }),
            words: msg!(
                "doudizhu-cli-play",
                kind = play.kind().name(),
                rank = play.rank().letter()
            ),
        },
        None => Answer {
            json: json!({ "kind": null }),
            words: msg!("doudizhu-no-play"),
        },
    })
}

fn wild_rank(text: &str) -> Result<Rank, &'static str> {
    let rank = text.parse().ok().filter(|rank: &Rank| !rank.is_joker());
    rank.ok_or("the wild rank is one of 3456789TJQKA2")
}

fn moves(request: &str, wild: Option<Rank>) -> Result<Answer<Value>, Message> {
    let request = plain(request).map_err(|error| error.explain())?;
    let (hand, last) = request.split_once('/').unwrap_or((&request, ""));
    if last.contains('/') {
        return Err(msg!("doudizhu-cli-one-slash"));
    }
    let (last, reading) = last.split_once('=').unwrap_or((last, last));
    let (hand, last, reading) = (some_cards(hand)?, cards(last)?, cards(reading)?);
    hand.join(last).map_err(|error| error.explain())?;
    let to_beat = last.read_as(reading, wild);
    if to_beat.is_none() && !(last + reading).is_empty() {
        return Err(match reading == last {
            true => msg!("doudizhu-cli-last-no-play", cards = last.to_string()),
            false => msg!(
                "doudizhu-cli-no-such-reading",
                cards = last.to_string(),
                reading = reading.to_string()
            ),
        });
    }
    let written = |play: Play| match wild {
        Some(_) => format!("{}={}", play.cards(), play.reading()),
        None => play.cards().to_string(),
    };
    let plays = Vec::from_iter(hand.plays_with(wild, to_beat).into_iter().map(written));
    Ok(Answer {
        words: match plays.is_empty() {
            true => msg!("doudizhu-cli-nothing-beats", cards = last.to_string()),
            false => Message::verbatim(spaced(&plays)),
        },
        json: json!({ "plays": plays }),
    })
}

fn cards(text: &str) -> Result<Hand, Message> {
    text.parse::<Hand>().map_err(|error| error.explain())
}

fn some_cards(text: &str) -> Result<Hand, Message> {
    let cards = Some(cards(text)?).filter(|cards| !cards.is_empty());
    cards.ok_or_else(|| msg!("doudizhu-cli-no-cards"))
}

fn spaced(items: &[impl ToString]) -> String {
    let words: Vec<String> = items.iter().map(ToString::to_string).collect();
    words.join(" ")
}
