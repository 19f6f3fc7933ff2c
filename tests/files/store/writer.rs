//! The queue between a window and its store.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, mpsc};
use std::{fs, io};

use teahouse::files::store::Store;
use teahouse::platform::{Unwritten, Write, Writer};

use super::{Counting, House, game, kept, play};

fn write(key: u64, is_work: bool, attempt: impl Fn() -> bool + Send + 'static) -> Write {
    let attempt = Box::new(attempt);
    Write {
        key,
        is_work,
        attempt,
    }
}

/// As the window queues it.
fn of_store(
    store: &Store,
    key: u64,
    call: impl Fn(&Store) -> io::Result<()> + Send + 'static,
) -> Write {
    let store = store.clone();
    write(key, true, move || {
        call(&store)
            .map_err(|why| store.report_failure(&why))
            .is_ok()
    })
}

#[test]
fn writes_keep_their_order_and_one_that_waits_gives_way_to_the_next_with_its_key() {
    let (writer, (open, gate), (done, log)) = (Writer::default(), mpsc::channel(), mpsc::channel());
    writer.queue(write(0, true, move || gate.recv().is_ok()));
    for (key, name) in [(1, "needless"), (2, "other"), (1, "latest")] {
        let done = done.clone();
        writer.queue(write(key, true, move || done.send(name).is_ok()));
    }
    open.send(()).unwrap();
    drop(writer);
    assert_eq!(Vec::from_iter(log.try_iter()), ["other", "latest"]);
}

#[test]
fn flushing_tries_again_and_tells_work_from_trifles() {
    let (writer, has_room) = (Writer::default(), Arc::new(AtomicBool::new(false)));
    let queue = |key, is_work| {
        let has_room = has_room.clone();
        writer.queue(write(key, is_work, move || has_room.load(SeqCst)));
    };
    assert_eq!(writer.flush(), Unwritten::Nothing);
    queue(1, false);
    assert_eq!(writer.flush(), Unwritten::Trifles);
    queue(2, true);
    assert_eq!(writer.flush(), Unwritten::Work);
    writer.queue(write(2, true, || true));
    assert_eq!(writer.flush(), Unwritten::Trifles);
    has_room.store(true, SeqCst);
    assert_eq!(writer.flush(), Unwritten::Nothing);
}

#[test]
fn a_write_that_panics_is_unwritten_and_holds_up_no_other() {
    let (writer, (done, log)) = (Writer::default(), mpsc::channel());
    writer.queue(write(1, true, || panic!("on purpose")));
    writer.queue(write(2, true, move || done.send("later").is_ok()));
    assert_eq!(
        (writer.flush(), log.try_recv()),
        (Unwritten::Work, Ok("later"))
    );
}

#[test]
fn the_latest_of_many_queued_saves_is_the_one_that_is_kept() {
    let house = House::new();
    let (store, writer, mut save) = (house.open(), Writer::default(), game(&[]));
    for _ in 0..299 {
        play(&mut save, &[0]);
        let save = save.clone();
        writer.queue(of_store(&store, save.claim.token(), move |store| {
            store.keep(&save)
        }));
    }
    assert_eq!(writer.flush(), Unwritten::Nothing);
    assert_eq!((kept(&store), house.told()), (vec![vec![0; 299]], vec![]));
}

#[test]
fn an_unwritable_home_gives_one_notice_and_catches_up_later() {
    let house = House::new();
    fs::write(house.home().root.key(), "a file in the folder's way").unwrap();
    let (store, writer) = (house.open(), Writer::default());
    let games = [game(&[10]), game(&[3]), game(&[4])];
    for save in games.clone() {
        writer.queue(of_store(&store, save.claim.token(), move |store| {
            store.keep(&save)
        }));
    }
    writer.queue(of_store(&store, 0, |store| store.keep_picture(b"a photo")));
    assert_eq!(writer.flush(), Unwritten::Work);

    fs::remove_file(house.home().root.key()).unwrap();
    drop(writer);
    assert_eq!(kept(&store), [[4], [3]]);
    let replay = store.replay::<Counting>(games[0].id()).unwrap();
    assert_eq!(replay.playthrough.moves(), [10]);
    assert_eq!(store.records::<Counting>().len(), 1);
    assert_eq!(
        store.picture(&Store::picture_key(b"a photo")).unwrap(),
        b"a photo"
    );
    assert_eq!(house.told(), ["store-cannot-write"]);
}
