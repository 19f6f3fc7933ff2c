//! The optional lamp that says whether the position can still be won.

use super::geometry::Geometry;
use crate::app::ui::input::Solid;
use rules::sheep::{Assessment, Sheep, Verdict};

use super::advice::{Consult, situation};
use crate::app::table::{Helped, KnownLine, Table, at_table, table_changed, table_scene};
use crate::app::ui::prelude::*;
use crate::games::sheep::{Prospects, SheepSettings};
use crate::platform::{Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    let is_due = table_changed::<Sheep>.or_eager(resource_changed::<Preferences>);
    app.init_resource::<Lamp>()
        .add_systems(OnExit(table_scene::<Sheep>()), put_out)
        .add_systems(
            Update,
            (
                ask.run_if(is_due),
                take_verdict,
                spawn_lamp.run_if(
                    resource_changed::<Lamp>.or_eager(resource_exists_and_changed::<Geometry>),
                ),
            )
                .chain()
                .run_if(at_table::<Sheep>)
                .in_set(Step::Arrange),
        );
}

#[derive(Resource, Default)]
struct Lamp {
    search: Option<Job<Assessment>>,
    /// It never outlives its position: while the search runs, the lamp claims nothing.
    verdict: Option<Verdict>,
}

#[derive(Component, Default)]
struct LampBox;

fn put_out(mut lamp: ResMut<Lamp>) {
    *lamp = Lamp::default();
}

fn ask(
    mut lamp: ResMut<Lamp>,
    mut commands: Commands,
    table: Res<Table<Sheep>>,
    settings: Res<Preferences>,
    known: Res<KnownLine<Sheep>>,
    jobs: Res<Jobs>,
) {
    *lamp = Lamp::default();
    if settings.of::<SheepSettings>().lamp && table.is_live() {
        // The lamp is a standing hint.
        commands.trigger(Helped);
        lamp.search = Some(jobs.search(Prospects(situation(&table, &known))));
    }
}

fn take_verdict(mut lamp: ResMut<Lamp>, mut known: ResMut<KnownLine<Sheep>>) {
    if let Some(advice) = Job::finish(&mut lamp.bypass_change_detection().search) {
        if let Some(line) = advice.line {
            known.0 = line;
        }
        lamp.verdict = Some(advice.verdict);
    }
}

fn spawn_lamp(mut panel: Panel<LampBox>, lamp: Res<Lamp>, geometry: Res<Geometry>) {
    panel.clear();
    let (symbol, tone, words) = match (&lamp.verdict, &lamp.search) {
        (None, None) => return,
        (None, Some(_)) => (Icon::Clock, Tone::TableInk, msg!("table-thinking")),
        (Some(Verdict::Winnable(_)), _) => (
            Icon::Lamp,
            Tone::Highlight,
            msg!("sheep-table-lamp-winnable"),
        ),
        (Some(Verdict::Unwinnable), _) => {
            (Icon::Warning, Tone::TableInk, msg!("sheep-table-lamp-lost"))
        }
        (Some(Verdict::Unknown), _) => {
            (Icon::Help, Tone::TableInk, msg!("sheep-table-lamp-unknown"))
        }
    };
    let place = Node {
        align_items: AlignItems::Start,
        ..node_at(geometry.lamp)
    };
    // Beside the board of a lying phone, the words and the button go below one another.
    let node = Node {
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::Center,
        max_width: percent(100),
        min_height: px(BUTTON_HEIGHT),
        padding: UiRect::horizontal(px(GAP)),
        row_gap: px(0),
        border_radius: BorderRadius::all(px(BUTTON_RADIUS)),
        ..row()
    };
    let reading = (
        Node {
            max_width: percent(100),
            min_height: px(BUTTON_HEIGHT),
            ..row()
        },
        children![
            icon(symbol, 20.0, tone),
            text(words, TEXT_SMALL, Tone::TableInk)
        ],
    );
    panel
        .spawn((place, Pickable::IGNORE))
        .with_children(|place| {
            let mut shown = place.spawn((node, Fill(Tone::Well), Solid, children![reading]));
            if matches!(lamp.verdict, Some(Verdict::Unwinnable | Verdict::Unknown)) {
                let back = button(msg!("sheep-table-way-back"))
                    .icon_only(Icon::First)
                    .face(Face::Paper)
                    .small();
                shown.with_child(back.does(Consult::WayBack.on_press()));
            }
        });
}
