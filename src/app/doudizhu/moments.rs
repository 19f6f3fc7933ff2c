//! The sound of each move, and a banner for a bomb, the rocket, a plane and a spring.

use std::time::Duration;

use rules::doudizhu::{Change, Deed, Kind, Spring};

use super::geometry::Geometry;
use super::seat_view::Updated;
use crate::app::ui::motion::{Expires, PopIn};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(sound_move).add_observer(show_banner);
}

const BANNER_TIME: Duration = Duration::from_millis(1100);

#[derive(Component, Default)]
struct Banner;

pub(super) fn spring_name(spring: Spring) -> Message {
    match spring {
        Spring::Spring => msg!("doudizhu-table-spring"),
        Spring::AntiSpring => msg!("doudizhu-table-anti-spring"),
    }
}

fn sound_move(updated: On<Updated>, mut commands: Commands) {
    commands.trigger(match updated.0.first() {
        Some(Change::Acted(_, Deed::Play(_, play))) if play.kind().is_explosive() => Sound::Bomb,
        Some(Change::Acted(_, Deed::Play(..))) => Sound::Play,
        _ => Sound::Click,
    });
}

fn moment(change: &Change) -> Option<(Figure, Message)> {
    match change {
        Change::Finished(_, score) => Some((Figure::Spring, spring_name(score.spring?))),
        Change::Acted(_, Deed::Play(_, play)) => match play.kind() {
            Kind::Bomb => Some((Figure::Bomb, play.kind().name())),
            Kind::Rocket => Some((Figure::Rocket, play.kind().name())),
            kind => kind
                .is_plane()
                .then(|| (Figure::Plane, msg!("doudizhu-table-plane"))),
        },
        _ => None,
    }
}

fn show_banner(
    updated: On<Updated>,
    mut panel: Panel<Banner>,
    geometry: Res<Geometry>,
    screen: Res<Screen>,
    tempo: Tempo,
) {
    let Some((figure, name)) = updated.0.iter().rev().find_map(moment) else {
        return;
    };
    let (figure_side, text_size) = match screen.is_small() {
        true => (80.0, TEXT_HEADING),
        false => (116.0, TEXT_TITLE),
    };
    let place = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..node_at(Rect::from_center_size(
            Vec2::new(screen.size.x / 2.0, geometry.eye_level()),
            Vec2::new(screen.size.x, figure_side),
        ))
    };
    let ribbon = Node {
        height: px(figure_side * 0.65),
        padding: UiRect::new(px(0), px(2.0 * MARGIN), px(0), px(0)),
        column_gap: px(MARGIN),
        border_radius: BorderRadius::MAX,
        ..row()
    };
    let ribbon = (
        ribbon,
        Fill(Tone::Accent),
        soft_shadow(),
        PopIn::from_scale(0.3),
        Pickable::IGNORE,
        children![
            picture(Look::Figure(figure), Vec2::splat(figure_side)),
            (text(name, text_size, Tone::AccentInk), one_line())
        ],
    );
    panel.clear().spawn((
        place,
        layer::BAR,
        Pickable::IGNORE,
        Expires(tempo.after(BANNER_TIME).max(tempo.now() + BANNER_TIME / 2)),
        children![ribbon],
    ));
}
