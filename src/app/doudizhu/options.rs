//! Dou Dizhu's part of the settings page.

use rules::doudizhu::Bidding;
use rules::doudizhu::bot::Skill;

use crate::app::ui::prelude::*;
use crate::games::doudizhu::DoudizhuSettings;

type Field<T> = fn(&mut DoudizhuSettings) -> &mut T;

fn spawn_choice<T: Copy + PartialEq + Send + Sync + 'static>(
    page: &mut ChildSpawnerCommands,
    settings: &DoudizhuSettings,
    name: Message,
    values: impl IntoIterator<Item = (T, Message)>,
    field: Field<T>,
) {
    let choose = |value| OnPress::set(move |own| *field(own) = value);
    page.spawn(setting(
        name,
        choice(
            Vec::from_iter(values),
            *field(&mut settings.clone()),
            choose,
        ),
    ));
}

fn spawn_switch(
    page: &mut ChildSpawnerCommands,
    settings: &DoudizhuSettings,
    name: Message,
    field: Field<bool>,
) {
    page.spawn(setting(name, toggle(*field(&mut settings.clone()), field)));
}

pub(super) fn for_a_new_game(page: &mut ChildSpawnerCommands, own: &DoudizhuSettings) {
    let skills = Skill::ALL.map(|skill| (skill, skill.name()));
    spawn_choice(page, own, msg!("doudizhu-table-opponents"), skills, |it| {
        &mut it.opponents
    });
    let lengths = (DoudizhuSettings::MATCH_LENGTHS.iter()).map(|&(_, games)| {
        (
            games,
            games.map_or(msg!("friends-no-end"), Message::verbatim),
        )
    });
    spawn_choice(page, own, msg!("friends-match"), lengths, |it| {
        &mut it.match_length
    });
    let styles = [
        (Bidding::Points, msg!("doudizhu-table-by-points")),
        (Bidding::CallAndRob, msg!("doudizhu-table-by-robbing")),
    ];
    spawn_choice(page, own, msg!("doudizhu-table-bidding"), styles, |it| {
        &mut it.bidding
    });
    spawn_switch(page, own, msg!("doudizhu-table-doubling"), |it| {
        &mut it.doubling
    });
    spawn_switch(page, own, msg!("doudizhu-table-no-shuffle"), |it| {
        &mut it.no_shuffle
    });
    spawn_switch(page, own, msg!("doudizhu-table-wild-cards"), |it| {
        &mut it.wild_cards
    });
    spawn_switch(page, own, msg!("doudizhu-table-open-hands"), |it| {
        &mut it.open_hands
    });
}

pub(super) fn at_the_table(page: &mut ChildSpawnerCommands, own: &DoudizhuSettings) {
    let sides = [
        (true, msg!("doudizhu-table-left")),
        (false, msg!("doudizhu-table-right")),
    ];
    spawn_choice(page, own, msg!("doudizhu-table-high-cards"), sides, |it| {
        &mut it.high_cards_left
    });
    spawn_switch(page, own, msg!("doudizhu-table-smart-selection"), |it| {
        &mut it.smart_selection
    });
    spawn_switch(page, own, msg!("doudizhu-table-counter"), |it| {
        &mut it.card_counter
    });
    spawn_switch(page, own, msg!("doudizhu-table-auto-pass"), |it| {
        &mut it.auto_pass
    });
    spawn_switch(page, own, msg!("doudizhu-table-auto-finish"), |it| {
        &mut it.auto_finish
    });
}
