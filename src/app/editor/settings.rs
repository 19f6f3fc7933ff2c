//! The level's difficulty, kinds, tray and props, on the card's second tab.

use std::ops::RangeInclusive;

use super::guides::{caption, close_row};
use rules::sheep::{Difficulty, Layout, MAX_KINDS, MAX_TRAY, MIN_TRAY};

use super::work::{Editing, Work, on_drawing};
use crate::app::sheep::odds_name;
use crate::app::ui::prelude::*;
use crate::games::sheep::Odds;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill_settings.in_set(Editing::Fill));
}

#[derive(Component)]
pub(super) struct SettingList;

fn fill_settings(
    mut commands: Commands,
    mut last: Local<Option<(Entity, Layout)>>,
    list: Single<Entity, With<SettingList>>,
    work: Res<Work>,
) {
    let settings = &work.drawing().settings;
    let shown = Some((*list, settings.clone()));
    if *last == shown {
        return;
    }
    *last = shown;
    let mut list = commands.entity(*list);
    list.despawn_related::<Children>().with_children(|list| {
        let pairs = Node {
            column_gap: px(0),
            row_gap: px(0),
            ..grid(2)
        };
        list.spawn(pairs).with_children(|options| {
            for difficulty in Difficulty::ALL {
                let choose = on_drawing(move |drawing| drawing.settings.difficulty = difficulty);
                let face = Face::Inset.accent_if(difficulty == settings.difficulty);
                let name = odds_name(Some(Odds::Proved(difficulty)));
                options.spawn(button(name).small().face(face).does(choose));
            }
        });
        let mut number = |name, range, field: LevelOption| {
            list.spawn(number_row(
                name,
                *field(&mut settings.clone()),
                range,
                field,
            ));
        };
        number(msg!("editor-kinds"), 1..=MAX_KINDS, |all| &mut all.kinds);
        number(msg!("editor-tray"), MIN_TRAY..=MAX_TRAY, |all| {
            &mut all.tray
        });
        let uses = || 0..=u8::MAX;
        number(msg!("editor-set-aside"), uses(), |all| {
            &mut all.props.set_aside
        });
        number(msg!("editor-undo"), uses(), |all| &mut all.props.undo);
        number(msg!("editor-shuffle"), uses(), |all| &mut all.props.shuffle);
    });
}

type LevelOption = fn(&mut Layout) -> &mut u8;

fn number_row(
    name: Message,
    value: u8,
    range: RangeInclusive<u8>,
    field: LevelOption,
) -> impl Bundle {
    let (least, most) = range.into_inner();
    let change = move |step: i32| {
        on_drawing(move |drawing| {
            let value = field(&mut drawing.settings);
            *value = value.saturating_add_signed(step as i8).clamp(least, most);
        })
    };

    (
        Name::new(name.id.clone()),
        close_row(),
        children![
            caption(name),
            spacer(),
            stepper(Message::verbatim(value), change)
        ],
    )
}
