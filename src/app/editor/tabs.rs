//! A phone's tabs, which open the card and meanwhile tell the gist of it: the layer and the verdict.

use rules::sheep::drawing::Drawing;

use super::checks::{Checks, Forecast};
use super::plan::{Form, Plan, Tab};
use super::toolbox::wood;
use super::work::{Editing, Work, on_drawing};
use crate::app::ui::prelude::*;
use crate::app::ui::theme::ICON_SIZE;

pub(super) fn plugin(app: &mut App) {
    let is_stale = scene_entered.or_eager(resource_changed::<Plan>);
    app.add_systems(
        Update,
        (
            spawn_tabs.run_if(is_stale).in_set(Editing::Frame),
            show_gists.in_set(Editing::Fill),
        ),
    );
}

#[derive(Component, Default)]
struct Tabs;

/// A tab's words or its icon. They change in place, since a new button would lose a tap under way.
#[derive(Component)]
struct Gist(Tab);

fn spawn_tabs(mut panel: Panel<Tabs>, plan: Res<Plan>) {
    panel.clear();
    if !plan.is_phone() {
        return;
    }
    let is_upright = plan.form == Form::UprightPhone;
    let frame = Node {
        flex_direction: if is_upright {
            FlexDirection::Row
        } else {
            FlexDirection::Column
        },
        ..node_at(plan.tabs)
    };
    let colours = |tab| match plan.tab == Some(tab) {
        true => (Face::Paper, Tone::Ink),
        false => (Face::Wood, Tone::WoodInk),
    };
    let telling = |tab: Tab, name: Message, symbol| {
        let (face, ink) = colours(tab);
        let node = Node {
            height: px(BUTTON_HEIGHT),
            flex_grow: f32::from(is_upright && tab == Tab::Verdict),
            justify_content: JustifyContent::Center,
            padding: UiRect::horizontal(px(if is_upright { GAP + 2.0 } else { 0.0 })),
            column_gap: px(GAP - 2.0),
            border_radius: BorderRadius::all(px(BUTTON_RADIUS)),
            ..row()
        };
        let gist = children![
            (Gist(tab), icon(symbol, ICON_SIZE, ink)),
            (Gist(tab), text(name.clone(), TEXT_TINY, ink), one_line()),
        ];
        (
            node,
            Name::new(name.id),
            pressable(face, tab.toggle()),
            gist,
        )
    };
    let settings = button(msg!("editor-settings")).icon_only(Icon::Editor);
    panel.spawn((
        wood(frame, plan.form),
        children![
            telling(Tab::Layers, msg!("editor-layers"), Icon::Layers),
            wooden(msg!("editor-layer-new"), Icon::Add, false).does(on_drawing(Drawing::add_layer)),
            telling(Tab::Verdict, msg!("editor-verdict"), Icon::Check),
            (settings.face(colours(Tab::Settings).0)).does(Tab::Settings.toggle()),
        ],
    ));
}

fn show_gists(
    mut gists: Query<(&Gist, AnyOf<(&mut Words, &mut Look)>)>,
    (work, checks, plan): (Res<Work>, Res<Checks>, Res<Plan>),
) {
    for (gist, shown) in &mut gists {
        let drawing = work.drawing();
        let (count, layers) = (drawing.tile_count(), drawing.layers().len());
        let is_sound =
            checks.problems.is_empty() && !matches!(checks.forecast, Forecast::Known(Err(_)));
        match (gist.0, shown) {
            (Tab::Layers, (Some(mut words), _)) => {
                let place = format!("{}/{layers}", drawing.current() + 1);
                words.set_if_neq(Words(Message::verbatim(place)));
            }
            (Tab::Verdict, (Some(mut words), _)) => {
                words.set_if_neq(Words(match plan.form {
                    Form::UprightPhone => verdict_in_short(count, &checks),
                    _ => Message::verbatim(count),
                }));
            }
            (Tab::Verdict, (_, Some(mut look))) => {
                look.set_if_neq(Look::Icon(match count {
                    0 => Icon::Statistics,
                    _ if is_sound => Icon::Check,
                    _ => Icon::Warning,
                }));
            }
            _ => {}
        }
    }
}

fn verdict_in_short(count: usize, checks: &Checks) -> Message {
    let tiles = msg!("editor-count", count = count);
    match (count % 3, &checks.forecast) {
        (0, Forecast::Known(Ok(rate))) => {
            msg!("editor-short-rate", tiles = tiles, percent = rate.percent())
        }
        (0, _) => tiles,
        (over, _) => msg!("editor-short-add", tiles = tiles, add = 3 - over),
    }
}
