//! Two windows on one home do at random what players do, while the disk fills up and they are killed.
//!
//! The seed gives every action and kill. Ids are drawn afresh, which only changes the order in which
//! a folder is gone through. `TEAHOUSE_MUTATIONS` sets the number of homes.

mod memory;
mod race;
mod referee;
mod window;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use rules::Rng;

use super::fuzz::rounds;
use memory::Disk;
use referee::Referee;
use window::Window;

const HOMES: u64 = 200;
const KILLS_A_HOME: usize = 5;
/// A move takes about ten.
const MOST_OPERATIONS: usize = 300;

fn live_through_the_kills(rng: &mut Rng) -> Referee {
    let disk = Arc::<Mutex<Disk>>::default();
    let mut referee = Referee::new(&disk);
    let open =
        |rng: &mut Rng, referee: &mut _| Window::open(&disk, rng.below(MOST_OPERATIONS), referee);
    let mut windows = [(); 2].map(|()| open(rng, &mut referee));
    let (mut kills, mut now) = (0, 0);
    while kills < KILLS_A_HOME {
        match rng.below(30) {
            0 => disk.lock().unwrap().room = Some(rng.below(6)),
            1..=5 => disk.lock().unwrap().room = None,
            _ => {}
        }
        // A day, so that the records of one home span months.
        now += 86_400_000;
        let window = &mut windows[rng.below(2)];
        window.act(rng, now, &mut referee);
        kills += usize::from(window.process.is_dead());
        if window.process.is_dead() || window.has_quit {
            *window = open(rng, &mut referee);
        }
    }
    referee
}

#[test]
fn a_thousand_kills_lose_nothing() {
    let mut met = BTreeMap::<_, usize>::new();
    for (home, mut rng) in rounds(HOMES).enumerate() {
        println!("home {home}");
        for (case, count) in live_through_the_kills(&mut rng).met {
            *met.entry(case).or_default() += count;
        }
    }
    println!("{met:#?}");
    assert!(met.len() == 7 && met.values().all(|&count| count >= 10));
}
