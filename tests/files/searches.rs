//! Every search can be sent to a worker as JSON, and its answer sent back.

use rules::doudizhu::{Endgame, Host, bot::Skill};
use rules::fifteen::{Board, Fifteen, Size};
use rules::sheep::{Layout, Sheep};
use rules::{Playthrough, Stop};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use teahouse::files::levels::{self, Beside, Content, Level};
use teahouse::files::reader::Source;
use teahouse::files::store::{Origin, Save};
use teahouse::games::Advice;
use teahouse::games::doudizhu::{ComputersTurn, Review};
use teahouse::games::fifteen::{BestSolution, BuildTables, Distances};
use teahouse::games::sheep::{LastChance, Prospects, Reshuffle, Simulation, Situation};
use teahouse::games::{Adviser, DealRequest, Dealer, Dealt, Order, WhichAreUnwinnable};
use teahouse::platform::{Search, Worker, on_disk};
use tempfile::TempDir;

const ROWS: &str = r#"Sheep(kinds: 3, layers: [(rows: ["111111"]), (x: 0.5, rows: ["111"])])"#;

fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn run<S: Search>(request: S, stop: Stop) -> S::Answer {
    let folder = TempDir::new().unwrap();
    let (progress, cache) = (&|_| {}, &on_disk(folder.path()));
    request.run(&Worker {
        stop,
        progress,
        cache,
    })
}

/// The answer, which must be the same at home and by way of JSON. A stopped search must return.
#[track_caller]
fn answer<S: Search>(request: S) -> S::Answer {
    run(sent(&request), &|| true);
    let far = sent(&run(sent(&request), &|| false));
    assert_eq!(json!(far), json!(run(request, &|| false)));
    far
}

fn level<C: Content>(text: &str) -> Level<C> {
    let source = Source::decode("level.ron", text.as_bytes()).unwrap();
    let beside = on_disk(env!("CARGO_MANIFEST_DIR")).join("tests/samples/levels/level.ron");
    levels::read(&source, Beside::File(&beside)).unwrap()
}

fn deal<G: Dealer>(order: Order<G>) -> Result<Dealt<G>, rules::Message> {
    let (settings, seed) = (G::Settings::default(), u64::MAX);
    answer(DealRequest {
        order,
        settings,
        seed,
    })
}

fn deal_level<G: Dealer>(text: &str) -> Dealt<G> {
    let (key, level, seed) = (Some("levels:own.ron".into()), level(text), Some(1));
    deal(Order::Level { key, level, seed }).unwrap()
}

fn advice<G: Adviser>(
    playthrough: &Playthrough<G>,
    origin: &Origin<G::Category>,
) -> Advice<G::Move> {
    let mut save = Save::new(playthrough.setup().clone(), origin.clone());
    save.playthrough = playthrough.clone();
    answer(G::question(&save, &[], &Default::default()))
}

fn follow_a_hint<G: Adviser>(playthrough: &mut Playthrough<G>, origin: &Origin<G::Category>) {
    let mut advice = advice(playthrough, origin);
    playthrough.play(advice.line.pop_front().unwrap()).unwrap();
}

#[test]
fn doudizhus() {
    let dealt = deal::<Host>(Order::New { last: None }).unwrap();
    let mut game = Playthrough::<Host>::new(dealt.setup);
    for seed in 0..6 {
        let view = game
            .game()
            .view(game.game().view(game.game().person()).turn().unwrap());
        let skill = Skill::Easy;
        game.play(answer(ComputersTurn { view, skill, seed }))
            .unwrap();
    }

    let text = r#"Doudizhu(hands: ["32", "4"])"#;
    let mut endgame = Playthrough::<Host>::new(deal_level::<Host>(text).setup);
    let mut slip = endgame.clone();
    follow_a_hint(&mut endgame, &dealt.origin);
    assert_eq!(answer(Review(endgame)).len(), 0);
    let worst = advice(&slip, &dealt.origin).others.pop().unwrap();
    slip.play(worst).unwrap();
    assert_eq!(answer(Review(slip))[0].after, 1);

    let levels = [("lost", ["34", "2"]), ("won", ["2", "34"])];
    let levels = levels.map(|(key, hands)| (key.to_owned(), Endgame::parse(&hands).unwrap()));
    assert_eq!(answer(WhichAreUnwinnable(levels.into())), ["lost"]);
    assert!(deal::<Host>(Order::Shared("no code".into())).is_err());
}

#[test]
fn sheeps() {
    let dealt = deal_level::<Sheep>(ROWS);
    let last = Some(dealt.origin.clone());
    assert_eq!(
        deal::<Sheep>(Order::New { last }).unwrap().origin.seed,
        Some(u64::MAX)
    );
    let mut playthrough = Playthrough::<Sheep>::new(dealt.setup);
    follow_a_hint(&mut playthrough, &dealt.origin);
    let situation = || Situation {
        playthrough: playthrough.clone(),
        known: Vec::new(),
    };
    assert_eq!(answer(Prospects(situation())).line.unwrap().len(), 8);
    assert_eq!(answer(LastChance(situation())).unwrap().moves, 0);
    let shuffle = answer(Reshuffle {
        playthrough: playthrough.clone(),
        seed: 1,
    });
    playthrough.play(shuffle).unwrap();

    let layout: Layout = level(ROWS).content;
    assert!(answer(Simulation(layout.clone())).is_ok());
    assert_eq!(
        answer(WhichAreUnwinnable(vec![("rows".into(), layout)])),
        [""; 0]
    );
}

#[test]
fn fifteens() {
    let (year, month, day) = (2027, 1, 15);
    let daily = deal::<Fifteen>(Order::Daily { year, month, day }).unwrap();
    assert_eq!(daily.origin.daily.unwrap(), "2027-01-15");
    let dealt = deal_level::<Fifteen>(r#"Fifteen(board: "1 2/0 3", picture: "dot.png")"#);
    assert_eq!(
        dealt.picture.unwrap(),
        include_bytes!("../samples/levels/dot.png")
    );
    let mut playthrough = Playthrough::<Fifteen>::new(dealt.setup);
    follow_a_hint(&mut playthrough, &dealt.origin);
    assert!(playthrough.game().board().is_solved());
    assert_eq!(answer(Distances(playthrough)), [0, 1]);

    let board: Board = "0 1 2/4 5 3".parse().unwrap();
    assert_eq!(json!(answer(BuildTables(board.size()))), Value::Null);
    assert_eq!(answer(BestSolution(board)).unwrap().moves.len(), 3);
    // These two would take long.
    run(BuildTables(Size::CLASSIC), &|| true);
    assert!(run(BestSolution(daily.setup), &|| true).is_none());
}
