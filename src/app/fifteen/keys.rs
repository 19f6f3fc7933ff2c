//! The keys that steer, and those that size the board.

use rules::fifteen::Fifteen;

use crate::app::table::{Table, at_table, table_scene};
use crate::app::ui::keys::Steering;
use crate::app::ui::prelude::*;
use crate::games::fifteen::{FifteenSettings, Keys};

pub(super) fn plugin(app: &mut App) {
    let is_due = resource_changed::<Preferences>.or_eager(scene_entered);
    let let_go = |mut commands: Commands| commands.remove_resource::<Steering>();
    app.add_observer(scale_by_key)
        .add_systems(OnExit(table_scene::<Fifteen>()), let_go)
        .add_systems(
            Update,
            (claim_keys.run_if(at_table::<Fifteen>).run_if(is_due)).before(Step::Input),
        );
}

const SCALE_STEP: i32 = 10;

fn claim_keys(mut commands: Commands, preferences: Res<Preferences>) {
    let settings = preferences.of::<FifteenSettings>();
    let letters = match settings.keys {
        Keys::Arrows => None,
        Keys::Wasd => Some(['w', 'a', 's', 'd']),
        Keys::Ijkl => Some(['i', 'j', 'k', 'l']),
    };
    match letters.is_some() || settings.inverted {
        true => commands.insert_resource(Steering { letters }),
        false => commands.remove_resource::<Steering>(),
    }
}

/// `step` is -1 or 1.
pub(super) fn scale_board(settings: &mut FifteenSettings, step: i32) {
    let (least, most) = FifteenSettings::BOARD_SCALES.into_inner();
    let scale = i32::from(settings.board_scale) + step * SCALE_STEP;
    settings.board_scale = scale.clamp(least.into(), most.into()) as u8;
}

fn scale_by_key(
    action: On<Action>,
    mut preferences: ResMut<Preferences>,
    _: If<Res<Table<Fifteen>>>,
    pages: Res<Pages>,
) {
    match *action {
        _ if pages.any_open() => {}
        Action::Character('+' | '=') => scale_board(preferences.of_mut(), 1),
        Action::Character('-') => scale_board(preferences.of_mut(), -1),
        _ => {}
    }
}
