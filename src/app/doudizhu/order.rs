//! The order in which cards lie, from left to right.

use rules::doudizhu::{Card, Play, Seat, View};

use crate::games::doudizhu::DoudizhuSettings;

/// A seat's cards in groups, if they can be seen. Unless the player groups them, they are one.
pub(super) fn groups_of(view: &View, seat: Seat, settings: &DoudizhuSettings) -> Vec<Vec<Card>> {
    let mut groups = match settings.grouped && seat == view.seat() {
        true => with_solos_together(view),
        false => Vec::from_iter(view.hand_of(seat).map(Vec::from)),
    };
    for group in &mut groups {
        group.sort_by_key(|&card| (Some(card.rank()) == view.wild(), card));
    }
    match settings.high_cards_left {
        true => groups.iter_mut().for_each(|group| group.reverse()),
        false => groups.reverse(),
    }
    groups
}

/// A gap beside each solo would leave no room for the gaps that tell something.
fn with_solos_together(view: &View) -> Vec<Vec<Card>> {
    let is_a_solo = |group: &Vec<Card>| group.len() == 1 && Some(group[0].rank()) != view.wild();
    let (solos, mut groups): (Vec<_>, Vec<_>) = view.groups().into_iter().partition(is_a_solo);
    groups.extend((!solos.is_empty()).then(|| solos.concat()));
    groups
}

/// Where the card in this `slot` of [`Play::laid_out`] lies. The body always comes first.
pub(super) fn place_in(play: Play, slot: usize, settings: &DoudizhuSettings) -> usize {
    let (body, all) = (play.body().len(), play.cards().len());
    match slot.checked_sub(body) {
        _ if !settings.high_cards_left => slot,
        Some(kicker) => all - 1 - kicker,
        None => body - 1 - slot,
    }
}
