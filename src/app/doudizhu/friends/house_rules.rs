//! The page of a table's rules. Whoever opened the table changes them, between games.

use rules::doudizhu::Bidding;
use rules::doudizhu::network::{ScoreSheet, TableOptions, ToServer};

use super::names::name_at;
use super::visit::{HOUSE_RULES, Tell, Visit};
use crate::app::ui::prelude::*;
use crate::app::ui::scene::ClosePage;

pub(super) fn plugin(app: &mut App) {
    app.add_page(HOUSE_RULES, rules_page);
}

const GAMES: [u16; 4] = [1, 3, 6, 12];
const CLOCKS: [u16; 3] = [15, 30, 60];

struct Rules {
    options: TableOptions,
    may_change: bool,
}

impl Rules {
    /// To those who may not change it, only the value in force is shown.
    fn spawn<T: Copy + PartialEq>(
        &self,
        page: &mut ChildSpawnerCommands,
        name: Message,
        values: Vec<(T, Message)>,
        field: fn(&mut TableOptions) -> &mut T,
    ) {
        let current = *field(&mut self.options.clone());
        let choose = |value| {
            let mut options = self.options;
            *field(&mut options) = value;
            OnPress::trigger(Tell(ToServer::Options { options }))
        };
        if self.may_change {
            page.spawn(setting(name, choice(values, current, choose)));
        } else if let Some((_, words)) = values.into_iter().find(|(value, _)| *value == current) {
            page.spawn(setting(name, text(words, TEXT_BODY, Tone::AccentOnPaper)));
        }
    }
}

/// None, the usual numbers, and the one in force, which another client may have set.
fn numbers(usual: &[u16], current: Option<u16>, none: Message) -> Vec<(Option<u16>, Message)> {
    let numbers = std::collections::BTreeSet::from_iter(usual.iter().copied().chain(current));
    let numbers = numbers
        .into_iter()
        .map(|it| (Some(it), Message::verbatim(it)));
    numbers.chain([(None, none)]).collect()
}

fn rules_page(mut page: Page, visit: If<Res<Visit>>) {
    let options = visit.view().map(|told| told.options).unwrap_or_default();
    let may_change = visit.is_opener() && visit.is_between_games();
    let rules = Rules {
        options,
        may_change,
    };
    let sheet = visit.view().map(|told| &told.sheet);
    let switch = || vec![(false, msg!("off")), (true, msg!("on"))];
    let biddings = vec![
        (Bidding::Points, msg!("doudizhu-table-by-points")),
        (Bidding::CallAndRob, msg!("doudizhu-table-by-robbing")),
    ];
    let games = numbers(&GAMES, options.games, msg!("friends-no-end"));
    let clocks = numbers(&CLOCKS, options.clock, msg!("off"));
    let absences = vec![
        (false, msg!("friends-wait")),
        (true, msg!("friends-let-computer")),
    ];
    page.write(
        msg!("friends-rules"),
        PageWidth::Medium,
        |page| {
            page.spawn(setting_list()).with_children(|list| {
                let length = Rules {
                    may_change: may_change && !sheet.is_some_and(ScoreSheet::is_in_mid_match),
                    options,
                };
                length.spawn(list, msg!("friends-match"), games, |it| &mut it.games);
                rules.spawn(list, msg!("friends-clock"), clocks, |it| &mut it.clock);
                let name = msg!("doudizhu-table-bidding");
                rules.spawn(list, name, biddings, |it| &mut it.house_rules.bidding);
                let name = msg!("doudizhu-table-doubling");
                rules.spawn(list, name, switch(), |it| &mut it.house_rules.doubling);
                let name = msg!("doudizhu-table-no-shuffle");
                rules.spawn(list, name, switch(), |it| &mut it.house_rules.no_shuffle);
                let name = msg!("doudizhu-table-wild-cards");
                rules.spawn(list, name, switch(), |it| &mut it.house_rules.wild_cards);
                let name = msg!("doudizhu-table-open-hands");
                rules.spawn(list, name, switch(), |it| &mut it.house_rules.open_hands);
                rules.spawn(list, msg!("friends-advice"), switch(), |it| &mut it.advice);
                rules.spawn(list, msg!("friends-absence"), absences, |it| {
                    &mut it.stand_in
                });
            });
            page.spawn(remark(msg!("friends-new-match")));
            if let Some(told) = visit.view().filter(|_| !may_change) {
                let name = name_at(told, told.opener);
                page.spawn(remark(msg!("friends-rules-are-set-by", name = name)));
            }
        },
        |footer| {
            let done = button(msg!("friends-done")).face(Face::Accent).wide();
            footer.spawn((FirstFocus, done.triggers(ClosePage)));
        },
    );
}
