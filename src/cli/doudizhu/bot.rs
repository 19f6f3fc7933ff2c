//! `teahouse doudizhu bot`: a computer player for other programs.

use rules::doudizhu::bot::{Skill, ranked_turns};
use rules::doudizhu::{Hand, Knowledge, Seat};
use rules::{Explain, Message, msg};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::cli::console::{Answer, Console, Failure};

#[derive(clap::Args, Debug)]
pub struct Command {
    /// Such as {"seat":1,"hand":"4456689TJJQKAA22B","hole":"7KR","plays":["33"]}; seat 0 is the
    /// landlord, and "" is a pass [default: each line of standard input]
    request: Option<String>,
    /// How well to play
    #[arg(long, value_name = "easy|normal|expert", default_value = "expert", value_parser = parse_skill)]
    level: Skill,
    /// Any 64-bit unsigned number; a new one is drawn if it is left out
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with seat, hand, hole and plays")]
struct Request {
    seat: Seat,
    hand: String,
    hole: String,
    plays: Vec<String>,
}

pub fn run(command: Command, console: &Console) -> Result<(), Failure> {
    let seed = command.seed.unwrap_or_else(|| {
        let seed: u64 = rand::random();
        console.tell(&msg!("doudizhu-cli-seed", seed = seed));
        seed
    });
    let console = Console {
        json: true,
        language: console.language,
        home: console.home.clone(),
    };
    console.batch(command.request, |line| answer(line, command.level, seed))
}

pub fn parse_skill(name: &str) -> Result<Skill, &'static str> {
    serde_json::from_value(name.trim().to_lowercase().into())
        .map_err(|_| "the levels are easy, normal and expert")
}

fn answer(line: &str, skill: Skill, seed: u64) -> Result<Answer<Value>, Message> {
    let request: Request = serde_json::from_str(line)
        .map_err(|error| msg!("doudizhu-cli-bad-request", cause = error.to_string()))?;
    let field = |name: &str, text: &str| {
        (text.parse::<Hand>()).map_err(|error| {
            msg!(
                "doudizhu-cli-in-field",
                field = name,
                reason = error.explain()
            )
        })
    };
    let (hand, hole) = (field("hand", &request.hand)?, field("hole", &request.hole)?);
    let turns =
        (request.plays.iter().map(|text| field("plays", text))).collect::<Result<Vec<_>, _>>()?;
    let known =
        Knowledge::new(request.seat, hand, hole, &turns).map_err(|error| error.explain())?;
    let turn = ranked_turns(&known, skill, seed, &|| false)[0];
    let play = turn
        .map(|play| play.cards().to_string())
        .unwrap_or_default();
    Ok(Answer {
        json: json!({ "play": play }),
        words: Message::verbatim(play),
    })
}
