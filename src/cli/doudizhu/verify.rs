//! `teahouse doudizhu verify`: checks the proof of a deal at a table over the network.

use rules::doudizhu::network::Proof;
use rules::doudizhu::{Card, Seat};
use rules::{Explain, msg};
use serde_json::{Value, json};

use crate::cli::console::{Answer, Console, Failure};

/// Far more than a proof with each card on a line of its own.
const MOST_LINES: usize = 200;

pub fn run(operand: Option<String>, console: &Console) -> Result<(), Failure> {
    let mut all_hold = None;
    console.batch_reading_on(operand, |request, following| {
        let (mut text, mut lines) = (request.to_owned(), 1..MOST_LINES);
        following.offer(|line| {
            let is_cut_short = serde_json::from_str::<Value>(&text).is_err_and(|it| it.is_eof());
            let belongs = is_cut_short && lines.next().is_some();
            text.extend(belongs.then_some(line));
            belongs
        });
        let proof: Proof = serde_json::from_str(&text)
            .map_err(|error| msg!("proof-unreadable", cause = error.to_string()))?;
        *all_hold.get_or_insert(true) &= proof.check().is_ok();
        Ok(verdict_on(&proof))
    })?;
    let all_hold = all_hold.ok_or(msg!("proof-missing"))?;
    all_hold.then_some(()).ok_or(Failure::Reported)
}

fn verdict_on(proof: &Proof) -> Answer<Value> {
    let deck = match proof.check() {
        Ok(deck) => deck,
        Err(breach) => {
            return Answer {
                json: json!({ "holds": false, "breach": breach }),
                words: msg!("proof-broken", why = breach.explain()),
            };
        }
    };
    let (hands, hole) = (Seat::ALL.map(|seat| deck.hand(seat)), deck.hole());
    let spaced = |cards: &[Card]| Vec::from_iter(cards.iter().map(Card::to_string)).join(" ");
    let words = msg!(
        "proof-verified",
        first = spaced(&hands[0]),
        second = spaced(&hands[1]),
        third = spaced(&hands[2]),
        hole = spaced(&hole),
    );
    let words = match proof.hand {
        Some(_) => words,
        None => msg!("proof-without-a-hand", deal = words),
    };
    let json = json!({ "holds": true, "hands": hands, "hole": hole });
    Answer { json, words }
}
