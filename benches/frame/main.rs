//! What a frame costs with no display, while a level of Sheep is being won: `cargo bench --bench frame`.

use std::time::{Duration, Instant};

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use rules::Game;
use rules::sheep::{Move, Sheep};
use teahouse::app;
use teahouse::app::table::{MakeMove, Table};
use teahouse::files::Home;
use teahouse::files::levels;
use teahouse::launch::{Destination, Launch};
use teahouse::platform::{Display, on_disk};
use tempfile::TempDir;

const PICKS: usize = 200;
/// Five picks a second, so that something is always moving.
const FRAMES_A_PICK: usize = 10;

/// The schedules on either side of `Update`, which holds the game's own systems.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum Stopwatch {
    Start,
    Stop,
}

#[derive(Resource)]
struct Lap(Instant, Duration);

/// The pick to make in the next frame.
#[derive(Resource, Default)]
struct NextPick(Option<usize>);

fn main() {
    println!("| tiles | own systems, mean | in a pick's frame | whole frame, mean |");
    println!("| --- | --- | --- | --- |");
    for (columns, rows, layers) in [(4, 3, 25), (15, 10, 20)] {
        let folder = TempDir::new().unwrap();
        let mut app = open(
            &Home::at(on_disk(folder.path())),
            &pile(columns, rows, layers),
        );
        let table = app.world().resource::<Table<Sheep>>();
        let solution = table.game().deal().solution().unwrap().to_vec();
        let (mut own, mut whole) = (Vec::new(), Vec::new());
        for &tile in &solution[..PICKS] {
            app.insert_resource(NextPick(Some(tile)));
            for _ in 0..FRAMES_A_PICK {
                let start = Instant::now();
                app.update();
                whole.push(start.elapsed());
                own.push(app.world().resource::<Lap>().1);
            }
        }
        let table = app.world().resource::<Table<Sheep>>();
        assert_eq!(table.playthrough().moves().len(), PICKS);
        let of_picks = Vec::from_iter(own.iter().copied().step_by(FRAMES_A_PICK));
        let [own, of_picks, whole] = [own, of_picks, whole].map(|times| mean_ms(&times));
        println!(
            "| {} | {own:.2} ms | {of_picks:.2} ms | {whole:.2} ms |",
            solution.len()
        );
    }
}

fn mean_ms(times: &[Duration]) -> f64 {
    times.iter().sum::<Duration>().as_secs_f64() * 1000.0 / times.len() as f64
}

/// Rectangles of tiles, every other one set off by half a tile.
fn pile(columns: usize, rows: usize, layers: usize) -> String {
    let rows = vec!["#".repeat(columns); rows];
    let layer = |index: usize| format!("(x: {0}, y: {0}, rows: {rows:?}),", [0.0, 0.5][index % 2]);
    let layers: String = (0..layers).map(layer).collect();
    format!("Sheep(kinds: 15, layers: [{layers}])")
}

fn open(home: &Home, level: &str) -> App {
    let file = home.levels().join("pile.ron");
    file.write(level.as_bytes()).unwrap();
    let launch = Launch {
        home: home.clone(),
        games: teahouse::games::ALL.to_vec(),
        destination: Destination::Level {
            game: Sheep::NAME,
            key: levels::key_of(home, &file),
            seed: Some(1),
        },
        language: None,
        pack: None,
        mute: true,
        hosting: default(),
    };
    let mut app = app::build(launch, Display::Headless);
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_before(Update, Stopwatch::Start);
    order.insert_after(Update, Stopwatch::Stop);
    app.insert_resource(Lap(Instant::now(), Duration::ZERO))
        .init_resource::<NextPick>()
        .add_systems(Stopwatch::Start, start_lap)
        .add_systems(Stopwatch::Stop, |mut lap: ResMut<Lap>| {
            lap.1 = lap.0.elapsed();
        });
    for label in [Stopwatch::Start, Stopwatch::Stop] {
        app.edit_schedule(label, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
    }
    app.finish();
    app.cleanup();
    while !app.world().contains_resource::<Table<Sheep>>() {
        app.update();
    }
    for _ in 0..100 {
        app.update();
    }
    app
}

fn start_lap(mut commands: Commands, mut lap: ResMut<Lap>, mut next: ResMut<NextPick>) {
    lap.0 = Instant::now();
    if let Some(tile) = next.0.take() {
        commands.trigger(MakeMove::<Sheep>(Move::Pick(tile)));
    }
}
