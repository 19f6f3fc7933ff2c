//! A show for a bomb, the rocket, a plane and a spring.

use std::time::Duration;

use rand::RngExt;
use rules::doudizhu::{Change, Deed, Kind, Seat};

use super::geometry::Geometry;
use super::seat_view::{SeatView, Updated};
use super::sums::spring_name;
use crate::app::ui::flight::{Flight, Jolt};
use crate::app::ui::motion::{Expires, PopIn};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(put_on_a_show);
}

const TITLE_TIME: Duration = Duration::from_millis(1200);
const THROW: Duration = Duration::from_millis(280);
const BLAST: Duration = Duration::from_millis(620);
const CROSSING: Duration = Duration::from_millis(1100);
const SPARKS: usize = 12;
const PUFFS: u32 = 9;
const PETALS: u32 = 28;

#[derive(Component, Default)]
struct Show;

/// The figure that plays the lead in it, its title, and whose doing it is.
fn moment(change: &Change) -> Option<(Figure, Message, Seat)> {
    let doubling = |name| msg!("doudizhu-table-doubles", name = name);
    match *change {
        Change::Finished(seat, score) => {
            Some((Figure::Spring, doubling(spring_name(score.spring?)), seat))
        }
        Change::Acted(seat, Deed::Play(_, play)) => match play.kind() {
            Kind::Bomb => Some((Figure::Bomb, doubling(play.name()), seat)),
            Kind::Rocket => Some((Figure::Rocket, doubling(play.name()), seat)),
            kind => (kind.is_plane()).then(|| (Figure::Plane, msg!("doudizhu-table-plane"), seat)),
        },
        _ => None,
    }
}

fn put_on_a_show(
    updated: On<Updated>,
    mut commands: Commands,
    mut panel: Panel<Show>,
    (view, geometry, screen): (Res<SeatView>, Res<Geometry>, Res<Screen>),
    tempo: Tempo,
) {
    let Some((figure, name, seat)) = updated.0.iter().rev().find_map(moment) else {
        return;
    };
    let centre = Vec2::new(screen.size.x / 2.0, geometry.deck.center().y);
    let stage = Stage {
        tempo: &tempo,
        size: screen.size,
        centre,
        side: screen.size.min_element() * 0.36,
    };
    let flights = match figure {
        Figure::Bomb => stage.bomb(geometry.plaques[view.side_of(seat)].center()),
        Figure::Rocket => stage.rocket(),
        Figure::Plane => stage.plane(),
        _ => stage.blossoms(),
    };
    panel.clear();
    let is_still = tempo.stretch(THROW).is_zero();
    for (figure, side, flight) in flights.into_iter().filter(|_| !is_still) {
        if figure == Figure::Burst {
            commands.insert_resource(Jolt(flight.start));
        }
        panel.spawn(flight.of(Look::Figure(figure), side));
    }
    let until = Expires(tempo.after(TITLE_TIME).max(tempo.now() + TITLE_TIME / 2));
    let mut root = panel.spawn((
        title_place(centre, &screen),
        layer::BAR,
        ZIndex(1),
        Pickable::IGNORE,
        until,
    ));
    root.with_children(|root| spawn_title(root, name, is_still.then_some(figure), &screen));
}

fn title_place(centre: Vec2, screen: &Screen) -> Node {
    Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..node_at(Rect::from_center_size(
            centre,
            screen.size.with_y(2.0 * TEXT_TITLE),
        ))
    }
}

/// Where nothing may move, the figure stands beside it.
fn spawn_title(
    root: &mut ChildSpawnerCommands,
    name: Message,
    figure: Option<Figure>,
    screen: &Screen,
) {
    let size = if screen.is_upright_phone() {
        TEXT_HEADING
    } else {
        TEXT_TITLE
    };
    root.spawn((pill(Tone::Veil), PopIn::from_scale(2.5)))
        .with_children(|title| {
            if let Some(figure) = figure {
                title.spawn(picture(Look::Figure(figure), Vec2::splat(1.8 * size)));
            }
            title.spawn((text(name, size, Tone::Pastel(46)), one_line()));
        });
}

/// Plans the flights of a show, each with its figure and its size.
struct Stage<'a, 'w> {
    tempo: &'a Tempo<'w>,
    size: Vec2,
    centre: Vec2,
    /// Of the leading figure.
    side: f32,
}

type Flights = Vec<(Figure, f32, Flight)>;

impl Stage<'_, '_> {
    fn bomb(&self, from: Vec2) -> Flights {
        let above = from.midpoint(self.centre) - Vec2::Y * 1.5 * self.side;
        let throw = Flight {
            scale: [0.4, 1.0],
            turn: [-200.0, 0.0],
            ..Flight::along([from, above, self.centre], self.tempo.now(), THROW)
        };
        [vec![(Figure::Bomb, self.side, throw)], self.blast(THROW)].concat()
    }

    fn blast(&self, delay: Duration) -> Flights {
        let outward = |to: Vec2, scale| Flight {
            scale,
            pace: EaseFunction::CubicOut,
            fades: true,
            ..Flight::along(
                [self.centre, self.centre.midpoint(to), to],
                self.tempo.after(delay),
                BLAST,
            )
        };
        let sparks = (0..SPARKS).map(|index| {
            let way = Vec2::from_angle(index as f32 * std::f32::consts::TAU / SPARKS as f32);
            let reach = self.side * (1.3 + 0.5 * (index % 2) as f32);
            (
                Figure::Puff,
                self.side * 0.4,
                outward(self.centre + way * reach, [0.5, 1.3]),
            )
        });
        sparks
            .chain([(Figure::Burst, self.side, outward(self.centre, [0.5, 2.6]))])
            .collect()
    }

    fn rocket(&self) -> Flights {
        let (from, to) = (
            self.centre.with_y(self.size.y + self.side),
            self.centre.with_y(-self.side),
        );
        let climb = Flight {
            // Its picture points to the upper right.
            turn: [-45.0; 2],
            scale: [1.3; 2],
            ..Flight::along([from, from.midpoint(to), to], self.tempo.now(), BLAST)
        };
        [
            self.with_a_trail(Figure::Rocket, climb),
            self.blast(BLAST * 3 / 4),
        ]
        .concat()
    }

    fn plane(&self) -> Flights {
        let (from, to) = (
            Vec2::new(-self.side, self.centre.y - self.side),
            Vec2::new(self.size.x + self.side, 0.0),
        );
        let dip = self.centre + Vec2::Y * 1.5 * self.side;
        let pass = Flight {
            turn: [10.0, -55.0],
            scale: [0.8, 1.3],
            ..Flight::along([from, dip, to], self.tempo.now(), CROSSING)
        };
        self.with_a_trail(Figure::Plane, pass)
    }

    fn with_a_trail(&self, figure: Figure, flight: Flight) -> Flights {
        let [from, bend, to] = flight.path;
        let puffs = (1..PUFFS).map(|step| {
            let share = step as f32 / PUFFS as f32;
            let place = from.lerp(bend, share).lerp(bend.lerp(to, share), share);
            let puff = Flight::along(
                [place; 3],
                self.tempo.after(flight.length * step / PUFFS),
                BLAST,
            );
            (
                Figure::Puff,
                self.side * 0.45,
                Flight {
                    scale: [0.6, 1.2],
                    fades: true,
                    ..puff
                },
            )
        });
        puffs.chain([(figure, self.side, flight)]).collect()
    }

    fn blossoms(&self) -> Flights {
        let mut chance = rand::rng();
        let petals = (0..PETALS).map(|index| {
            let [from, bend, to] =
                [-0.1, 0.4, 1.0].map(|depth| Vec2::new(chance.random(), depth) * self.size);
            let fall = Flight {
                turn: [0.0, chance.random_range(-240.0..240.0)],
                fades: true,
                ..Flight::along(
                    [from, bend, to],
                    self.tempo.after(BLAST * index / PETALS),
                    CROSSING * 3 / 2,
                )
            };
            (
                Figure::Spring,
                self.side * chance.random_range(0.25..0.6),
                fall,
            )
        });
        petals.collect()
    }
}
