//! Fifteen's settings, as controls.

use rules::fifteen::{Size, Staging};

use super::keys::scale_board;
use super::lesson::lesson_button;
use super::picture::browse_button;
use crate::app::packs::{CurrentPack, Fit};
use crate::app::table::{pack_picture_index, pack_picture_name};
use crate::app::ui::prelude::*;
use crate::files::crop::Crop;
use crate::games::fifteen::{FifteenSettings, HintStyle, Keys, Numbers, Run, TileColors};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer_pictures);
}

/// With the name of the picture that is chosen.
#[derive(Component)]
struct PictureChoice(Option<String>);

pub(super) fn for_new_games(page: &mut ChildSpawnerCommands, settings: &FifteenSettings) {
    let resize = |size: Size| {
        OnPress::set(move |own: &mut FifteenSettings| {
            own.size = (size.width() as u8, size.height() as u8)
        })
    };
    let sides = page
        .spawn(row())
        .with_children(|line| side_steppers(line, settings.board_size(), resize))
        .id();
    page.spawn(setting(msg!("fifteen-table-size"), ()))
        .add_child(sides);
    page.spawn(setting(
        msg!("fifteen-table-picture"),
        (
            PictureChoice(settings.picture.clone()),
            Node {
                flex_wrap: FlexWrap::Wrap,
                max_width: percent(100),
                column_gap: px(4),
                row_gap: px(4),
                ..row()
            },
        ),
    ));
    let runs = FifteenSettings::RUNS
        .iter()
        .map(|&(_, run)| (run, run_name(run)));
    page.spawn(setting(
        msg!("fifteen-table-run"),
        pick(runs, settings.run, |own| &mut own.run),
    ));
    let session = toggle(settings.session, |own: &mut FifteenSettings| {
        &mut own.session
    });
    page.spawn(setting(msg!("fifteen-session-setting"), session));
    page.spawn(setting(msg!("fifteen-lesson-setting"), lesson_button()));
}

pub(super) fn at_the_table(page: &mut ChildSpawnerCommands, settings: &FifteenSettings) {
    let (rows, fringe) = (msg!("fifteen-table-rows"), msg!("fifteen-table-fringe"));
    let keys = [
        (Keys::Arrows, msg!("fifteen-table-arrows")),
        (Keys::Wasd, Message::verbatim("WASD")),
        (Keys::Ijkl, Message::verbatim("IJKL")),
    ];
    let movers = [
        (false, msg!("fifteen-table-a-tile")),
        (true, msg!("fifteen-table-the-gap")),
    ];
    let colors = [
        (TileColors::None, msg!("off")),
        (TileColors::Rows, rows.clone()),
        (TileColors::Fringe, fringe.clone()),
    ];
    let numbers = [
        (Numbers::Off, msg!("off")),
        (Numbers::Auto, msg!("fifteen-table-when-alike")),
        (Numbers::On, msg!("on")),
    ];
    let splits = [(Staging::Rows, rows), (Staging::Fringe, fringe)];
    let hints = [
        (HintStyle::Shortest, msg!("fifteen-table-shortest")),
        (HintStyle::RowByRow, msg!("fifteen-table-row-by-row")),
    ];
    let scale = stepper(msg!("per-cent", value = settings.board_scale), |step| {
        OnPress::set(move |own| scale_board(own, step))
    });

    page.spawn(setting(
        msg!("fifteen-table-keys"),
        pick(keys, settings.keys, |own| &mut own.keys),
    ));
    page.spawn(setting(
        msg!("fifteen-table-keys-move"),
        pick(movers, settings.inverted, |own| &mut own.inverted),
    ));
    if settings.keys != Keys::Arrows || settings.inverted {
        page.spawn(remark(msg!("fifteen-table-keys-shift")));
    }
    page.spawn(setting(
        msg!("fifteen-table-hover"),
        toggle(settings.hover, |own: &mut FifteenSettings| &mut own.hover),
    ));
    page.spawn(setting(msg!("fifteen-table-board-scale"), scale));
    page.spawn(setting(
        msg!("fifteen-table-colors"),
        pick(colors, settings.colors, |own| &mut own.colors),
    ));
    page.spawn(setting(
        msg!("fifteen-table-numbers"),
        pick(numbers, settings.numbers, |own| &mut own.numbers),
    ));
    page.spawn(setting(
        msg!("fifteen-table-splits"),
        pick(splits, settings.splits, |own| &mut own.splits),
    ));
    page.spawn(setting(
        msg!("table-hint"),
        pick(hints, settings.hints, |own| &mut own.hints),
    ));
}

fn pick<T: Copy + PartialEq + Send + Sync + 'static>(
    options: impl IntoIterator<Item = (T, Message)>,
    current: T,
    field: fn(&mut FifteenSettings) -> &mut T,
) -> impl Bundle {
    choice(Vec::from_iter(options), current, move |option| {
        OnPress::set(move |own| *field(own) = option)
    })
}

pub(super) fn run_name(run: Option<Run>) -> Message {
    match run {
        None => msg!("fifteen-table-single"),
        Some(Run::Relay) => msg!("fifteen-table-relay"),
        Some(Run::Marathon(boards)) => msg!("fifteen-table-marathon", boards = boards),
    }
}

/// For the columns and for the rows.
pub(super) fn side_steppers(
    line: &mut ChildSpawnerCommands,
    size: Size,
    resize: impl Fn(Size) -> OnPress,
) {
    let resized = |wider: i32, higher: i32| {
        let side = |side: usize, by: i32| side.saturating_add_signed(by as isize);
        resize(Size::new(side(size.width(), wider), side(size.height(), higher)).unwrap_or(size))
    };
    line.spawn(stepper(Message::verbatim(size.width()), |step| {
        resized(step, 0)
    }));
    line.spawn(body(Message::verbatim('×')));
    line.spawn(stepper(Message::verbatim(size.height()), |step| {
        resized(0, step)
    }));
}

fn offer_pictures(
    added: On<Add, PictureChoice>,
    mut commands: Commands,
    choices: Query<&PictureChoice>,
    pack: Res<CurrentPack>,
) {
    let current = choices
        .get(added.entity)
        .ok()
        .and_then(|it| it.0.as_deref());
    let count = pack.pack.pictures.len();
    let choose = |name: Option<String>| {
        OnPress::set(move |own: &mut FifteenSettings| {
            (own.picture, own.crop) = (name.clone(), Crop::default())
        })
    };
    let chosen = current
        .and_then(pack_picture_index)
        .map(|index| index % count);
    let none = button(msg!("fifteen-table-no-picture"))
        .face(Face::Inset.accent_if(current.is_none()))
        .does(choose(None));
    let pictures = (0..count).map(move |index| {
        picture_button(
            index,
            chosen == Some(index),
            choose(Some(pack_picture_name(index))),
        )
    });
    let buttons = Children::spawn((Spawn(none), SpawnIter(pictures), Spawn(browse_button())));
    commands.entity(added.entity).insert(buttons);
}

/// For one of the pack's pictures.
pub(super) fn picture_button(index: usize, is_chosen: bool, action: OnPress) -> impl Bundle {
    let frame = Node {
        padding: UiRect::all(px(3)),
        border_radius: BorderRadius::all(px(6)),
        ..default()
    };
    let look = Look::Picture {
        index,
        side: 128,
        fit: Fit::Fill(1.0),
    };
    (
        frame,
        Name::new(format!("picture-{index}")),
        pressable(Face::Inset.accent_if(is_chosen), action),
        children![picture(look, Vec2::splat(BUTTON_HEIGHT - 6.0))],
    )
}
