//! The page on which a picture puzzle is made: its picture and crop, its size and its scramble.

use rules::fifteen::{Fifteen, Size};

use super::options::{picture_button, side_steppers};
use crate::app::keeper::Keeper;
use crate::app::packs::CurrentPack;
use crate::app::pages::{BENCH, Bench, BenchPage, Browse, PictureOpened, Showcase};
use crate::app::ui::prelude::*;
use crate::files::crop::Crop;
use crate::files::packs::Bytes;
use crate::games::fifteen::{Picture, Puzzle, Scramble};

pub(super) fn plugin(app: &mut App) {
    app.add_page(BENCH, bench_page.run_if(resource_exists::<Bench<Fifteen>>));
}

/// Steps of the gap.
const WALKS: [u32; 2] = [15, 50];

/// A fixed board that changes its size becomes a scrambled one.
pub(super) fn resize(puzzle: &mut Puzzle, size: Size) {
    match &mut puzzle.scramble {
        Scramble::Random { size: own, .. } => *own = size,
        Scramble::Fixed(board) if board.size() == size => {}
        fixed => *fixed = Scramble::Random { size, walk: None },
    }
}

/// One that the puzzle has already keeps its file.
pub(super) fn set_picture(puzzle: &mut Puzzle, bytes: &[u8], crop: Crop) {
    let same = puzzle.picture.take().filter(|own| *own.bytes == *bytes);
    puzzle.picture = Some(Picture {
        path: same.map(|own| own.path).unwrap_or_default(),
        bytes: bytes.into(),
        crop,
    });
}

/// Opens the page on which it is moved and zoomed.
fn cut(picture: Bytes) -> OnPress {
    OnPress::new(move |world| {
        if picture.fetch() {
            let key = world.resource::<Keeper>().keep_picture(picture.to_vec());
            world.trigger(PictureOpened(key));
        }
    })
}

fn bench_page(mut page: BenchPage<Fifteen>, current: Res<CurrentPack>) {
    let puzzle = page.bench.level.content.clone();
    let wrapping = || Node {
        flex_wrap: FlexWrap::Wrap,
        column_gap: px(4),
        row_gap: px(4),
        ..row()
    };
    page.write(PageWidth::Medium, |page| {
        page.spawn(wrapping()).with_children(|line| {
            line.spawn(inset(row()))
                .insert(Fill(Tone::Table))
                .with_children(|felt| _ = Fifteen::thumbnail(felt, &puzzle));
            line.spawn(setting_list()).with_children(|buttons| {
                let small = |label, symbol| button(label).icon(symbol).small();
                buttons.spawn(
                    small(msg!("fifteen-table-own-photo"), Icon::Picture).triggers(Browse::Picture),
                );
                if let Some(own) = &puzzle.picture {
                    buttons.spawn(
                        small(msg!("fifteen-bench-crop"), Icon::Fit)
                            .does(cut(own.bytes.to_vec().into())),
                    );
                    let none = Bench::<Fifteen>::change(|level| level.content.picture = None);
                    buttons.spawn(small(msg!("fifteen-table-no-picture"), Icon::Close).does(none));
                }
            });
        });
        page.spawn(wrapping()).with_children(|line| {
            for (index, file) in current.pack.pictures.iter().enumerate() {
                line.spawn(picture_button(index, false, cut(file.clone())));
            }
        });
        page.spawn(setting_list())
            .with_children(|list| spawn_settings(list, &puzzle));
    });
}

fn spawn_settings(list: &mut ChildSpawnerCommands, puzzle: &Puzzle) {
    let size = puzzle.size();
    list.spawn(setting(msg!("fifteen-table-size"), ()))
        .with_children(|line| {
            line.spawn(row()).with_children(|sides| {
                side_steppers(sides, size, |size| {
                    Bench::<Fifteen>::change(move |level| resize(&mut level.content, size))
                });
            });
        });
    let random = |walk| Scramble::Random { size, walk };
    let mut scrambles = Vec::from_iter(WALKS.map(|steps| {
        (
            random(Some(steps)),
            msg!("fifteen-bench-walk", steps = steps),
        )
    }));
    scrambles.push((random(None), msg!("fifteen-bench-fully")));
    if scrambles
        .iter()
        .all(|(scramble, _)| *scramble != puzzle.scramble)
    {
        scrambles.push((puzzle.scramble.clone(), msg!("fifteen-bench-as-written")));
    }
    let choose = |scramble: Scramble| {
        Bench::<Fifteen>::change(move |level| level.content.scramble = scramble.clone())
    };
    list.spawn(setting(
        msg!("fifteen-session-scramble"),
        choice(scrambles, puzzle.scramble.clone(), choose),
    ));
}
