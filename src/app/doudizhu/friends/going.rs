//! How a visit begins and ends.

use rules::doudizhu::Host;
use rules::doudizhu::network::{Guest, TableCode, TableOptions};

use super::home_server::Innkeeper;
use super::line::Line;
use super::visit::{SentAway, TurnedAway, Visit};
use crate::app::table::{LeaveTable, at_table, table_scene};
use crate::app::ui::prelude::*;
use crate::games::doudizhu::{DoudizhuSettings, KeptSeat, Venue};

pub(super) fn plugin(app: &mut App) {
    let is_elsewhere = not(in_state(Scene::Lobby))
        .and_then(not(in_state(table_scene::<Host>())).or_else(at_table::<Host>));
    app.add_observer(go)
        .add_observer(send_away)
        .add_observer(leave)
        .add_systems(
            Update,
            end_visit
                .run_if(scene_entered.and_eager(is_elsewhere))
                .before(Step::Input),
        );
}

/// A newcomer's name and portrait are those of the settings.
#[derive(Event, Clone)]
pub(super) enum Go {
    Open,
    Join(Venue, TableCode),
    Back(KeptSeat),
}

fn go(go: On<Go>, mut commands: Commands, mut inn: Innkeeper, preferences: Res<Preferences>) {
    let own = preferences.of::<DoudizhuSettings>();
    let (name, chance) = (own.name.clone().unwrap_or_default(), rand::random());
    let visit = match go.event().clone() {
        Go::Open => {
            let options = TableOptions {
                house_rules: own.house_rules(),
                ..default()
            };
            let guest = Guest::opening(name, own.portrait, options, chance);
            Visit::new(guest, Venue::Here, None)
        }
        Go::Join(venue, table) => {
            let guest = Guest::joining(&table, name, own.portrait, chance);
            Visit::new(guest, venue, Some(table))
        }
        Go::Back(kept) => {
            let (guest, table) = (Guest::returning(&kept.ticket), kept.ticket.table.clone());
            let mut visit = Visit::new(guest, kept.venue.clone(), Some(table));
            visit.kept = Some(kept);
            visit
        }
    };
    if let Err(why) = inn.prepare(&visit.venue) {
        return commands.trigger(TurnedAway::because(why));
    }
    commands.insert_resource(visit);
    commands.insert_resource(Line::default());
    commands.trigger(Scene::Lobby);
}

fn send_away(away: On<SentAway>, mut commands: Commands) {
    commands.remove_resource::<Line>();
    commands.trigger(Scene::Menu);
    if let Some(notice) = away.0.clone() {
        commands.trigger(notice);
    }
}

fn leave(_: On<LeaveTable>, mut commands: Commands, visit: If<Res<Visit>>) {
    // A phone's Back is easily swiped by accident.
    commands.trigger(SentAway(visit.kept.clone().map(|kept| {
        let back = OnPress::trigger(Go::Back(kept));
        Notice::news(msg!("friends-seat-waits")).offering(msg!("friends-go-back"), back)
    })));
}

fn end_visit(mut commands: Commands) {
    commands.remove_resource::<Visit>();
    commands.remove_resource::<Line>();
}
