//! The steps of "Adding a game" in docs/architecture.md, followed for a game of counting down.

use std::fs;
use std::time::Duration;

use bevy::prelude::*;
use rules::{Game, Message, Outcome, Stop};
use serde::{Deserialize, Serialize};
use teahouse::app::pages::{self, Help, ResultPage, Showcase};
use teahouse::app::table::{Confirm, MakeMove, Table, TableGame, at_table};
use teahouse::app::ui::scene::Overlay;
use teahouse::app::ui::widgets::AddPage;
use teahouse::files::levels::{Beside, Content};
use teahouse::files::reader::Fields;
use teahouse::files::store::{Field, Recorded, Save, Section};
use teahouse::games::{self, Advice, Adviser, Dealer, Dealt, Order, Registration};
use teahouse::launch::Destination;
use teahouse::platform::{Search, Worker};
use tempfile::TempDir;

use crate::player::{Player, write};

// 1. The rules.

#[derive(Clone)]
struct Countdown {
    from: u8,
    left: u8,
}

impl Game for Countdown {
    const NAME: &'static str = "countdown";
    type Setup = u8;
    type Move = ();
    type Change = ();
    type Error = Message;

    fn new(&from: &u8) -> Self {
        Self { from, left: from }
    }

    fn play(&mut self, (): &()) -> Result<Vec<()>, Message> {
        self.left = (self.left.checked_sub(1)).ok_or(Message::verbatim("It is over."))?;
        Ok(Vec::new())
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.left == 0).then_some(Outcome::Won)
    }

    fn move_count(&self) -> usize {
        (self.from - self.left).into()
    }
}

// 2. What it owns.

#[derive(Clone, Default, Serialize, Deserialize)]
struct CountdownSettings {
    long: bool,
}

impl Section for CountdownSettings {
    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![Field::flag("long", &mut self.long)]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Number(u8);

impl Content for Number {
    const GAME: &'static str = Countdown::NAME;
    const FIELDS: &'static [&'static str] = &["from"];

    fn read(fields: &Fields, _: Beside) -> Option<Self> {
        fields.require("from")?.whole(1..=99).map(Self)
    }

    fn write(&self) -> Vec<String> {
        vec![format!("from: {}", self.0)]
    }
}

impl Recorded for Countdown {
    type Category = u8;
}

impl Dealer for Countdown {
    type Settings = CountdownSettings;
    type Level = Number;

    fn deal(
        order: Order<Self>,
        own: &CountdownSettings,
        _: u64,
        _: Stop,
    ) -> Result<Dealt<Self>, Message> {
        let from = match order {
            Order::Level { level, .. } => level.content.0,
            _ if own.long => 9,
            _ => 3,
        };
        Ok(Dealt::new(from, from, None))
    }
}

#[derive(Serialize, Deserialize)]
struct NextCount;

impl Search for NextCount {
    type Answer = Advice<()>;

    fn run(self, _: &Worker) -> Advice<()> {
        Advice {
            line: [()].into(),
            others: Vec::new(),
            remark: None,
        }
    }
}

impl Adviser for Countdown {
    fn question(_: &Save<Self>, _: &[()], _: &Self::Settings) -> impl Search<Answer = Advice<()>> {
        NextCount
    }
}

// 3. Its scene.

impl TableGame for Countdown {
    const PACE: Duration = Duration::from_millis(100);

    fn title() -> Message {
        Message::verbatim("Countdown")
    }

    fn status(&self) -> Message {
        Message::verbatim(format!("{} to go", self.left))
    }
}

impl Showcase for Countdown {
    fn tagline() -> Message {
        Message::verbatim("Down to nothing")
    }

    fn help() -> Help {
        Help {
            lesson: None,
            rules: Vec::new(),
            keys: vec![("Enter", Message::verbatim("One less"))],
        }
    }

    fn category_name(from: u8) -> Message {
        Message::verbatim(format!("From {from}"))
    }

    fn cover(_: &mut ChildSpawnerCommands) {}

    fn thumbnail(_: &mut ChildSpawnerCommands, level: &Number) -> Message {
        Self::category_name(level.0)
    }

    fn snapshot(_: &mut ChildSpawnerCommands, _: &Save<Self>) {}
}

fn plugin(app: &mut App) {
    let count = |_: On<Confirm>, mut commands: Commands, _table: If<Res<Table<Countdown>>>| {
        commands.trigger(MakeMove::<Countdown>(()));
    };
    let result = |mut page: ResultPage<Countdown>| {
        page.write(Message::verbatim("Lift-off"), Countdown::tagline(), |_| {});
    };
    app.add_plugins(pages::add_game::<Countdown>)
        .add_observer(count)
        .add_page(Overlay::Result, result.run_if(at_table::<Countdown>));
}

#[test]
fn it_gets_the_menu_saves_undo_autoplay_records_levels_and_settings() {
    let all = [games::ALL, &[Registration::of::<Countdown>()]].concat();
    let open = |home| Player::open_with(home, Destination::Menu, &all, plugin);
    let mut player = open(TempDir::new().unwrap().into());
    player.press_nth("menu-play", 3);
    player.keys("Enter Enter Ctrl+z");
    player.set(|own: &mut CountdownSettings| own.long = true);

    let mut player = open(player.crash());
    let settings = fs::read_to_string(player.home().join("settings.ron")).unwrap();
    assert!(settings.contains("countdown: (\n        long: true,"));
    player.press("menu-continue");
    assert!(player.reads("2 to go"));
    player.keys("a");
    player.wait_for_page(Overlay::Result);
    assert!(player.reads("Lift-off"));
    player.press("table-new-game");
    assert!(player.reads("9 to go"));

    write(&player.home().join("levels/five.ron"), "Countdown(from: 5)");
    player.keys("Esc");
    player.press("statistics-title");
    assert!(player.reads("Countdown · From 3"));
    player.keys("Esc");
    player.press("verbatim");
    player.press("levels:five.ron");
    assert!(player.reads("5 to go"));
}
