//! The page on which an endgame is laid out from a deck, with the solver's verdict on it.

use rules::doudizhu::{Card, Endgame, Hand, Host, Rank};

use super::fan::CARD_SHAPE;
use crate::app::pages::{BENCH, Bench, BenchPage};
use crate::app::ui::prelude::*;
use crate::games::doudizhu::LandlordWins;
use crate::platform::{Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    let is_open = || resource_exists::<Bench<Host>>;
    app.init_resource::<Layout>()
        .add_systems(Update, follow_bench.run_if(is_open()).in_set(Step::Mirror))
        .add_page(BENCH, bench_page.run_if(is_open()));
}

/// The hands as they lie, which need not be an endgame yet.
#[derive(Resource, Default)]
struct Layout {
    hands: [Hand; 3],
    /// The one that the deck deals to.
    seat: usize,
    /// The hands that the verdict is on.
    judged: Option<[Hand; 3]>,
    search: Option<Job<Option<bool>>>,
    landlord_wins: Option<bool>,
}

#[derive(Component)]
struct Verdict;

impl Layout {
    fn endgame(&self) -> Option<Endgame> {
        let [landlord, farmers @ ..] = self.hands;
        let hands = [landlord]
            .into_iter()
            .chain(farmers.into_iter().filter(|hand| !hand.is_empty()));
        Endgame::parse(&Vec::from_iter(hands.map(|hand| hand.to_string()))).ok()
    }

    fn deck(&self) -> Hand {
        self.hands
            .iter()
            .fold(Hand::DECK, |deck, &hand| deck.without(hand))
    }

    fn verdict(&self) -> Message {
        match (self.endgame(), &self.search, self.landlord_wins) {
            (None, ..) => msg!("doudizhu-bench-unfinished"),
            (_, Some(_), _) => msg!("doudizhu-bench-solving"),
            (.., Some(true)) => msg!("doudizhu-bench-won"),
            (.., Some(false)) => msg!("levels-landlord-loses"),
            (.., None) => msg!("doudizhu-bench-unknown"),
        }
    }
}

/// The verdict changes in place, since writing the page anew would interrupt the typing of a name.
fn follow_bench(
    mut layout: ResMut<Layout>,
    mut bench: ResMut<Bench<Host>>,
    mut verdicts: Query<&mut Words, With<Verdict>>,
    jobs: Res<Jobs>,
) {
    if bench.is_added() {
        *layout = Layout {
            hands: bench.level.content.position().hands,
            ..default()
        };
    }
    if layout.judged != Some(layout.hands) {
        layout.judged = Some(layout.hands);
        bench.is_unfinished = layout.endgame().is_none();
        layout.search = layout.endgame().map(|endgame| {
            bench.level.content = endgame.clone();
            jobs.search(LandlordWins(endgame))
        });
    }
    if let Some(answer) = Job::finish(&mut layout.search) {
        layout.landlord_wins = answer;
    }
    for mut words in &mut verdicts {
        words.set_if_neq(Words(layout.verdict()));
    }
}

fn change(edit: impl Fn(&mut Layout) + Send + Sync + 'static) -> OnPress {
    OnPress::new(move |world| {
        edit(&mut world.resource_mut::<Layout>());
        world.write_message(RefreshPage);
    })
}

fn bench_page(mut page: BenchPage<Host>, layout: Res<Layout>) {
    let cards = || Node {
        flex_wrap: FlexWrap::Wrap,
        min_height: px(CARD_SHAPE.y * BUTTON_HEIGHT),
        column_gap: px(0),
        row_gap: px(0),
        ..row()
    };
    page.write(PageWidth::Wide, |page| {
        // The deck comes first, so that it stays where it is while the hands grow.
        page.spawn(remark(msg!("doudizhu-bench-how")));
        page.spawn(cards()).with_children(|deck| {
            for rank in Rank::all().rev() {
                let deal = change(move |layout| {
                    if layout.deck().count(rank) > 0
                        && let Ok(more) = layout.hands[layout.seat].join(Hand::of(rank, 1))
                    {
                        layout.hands[layout.seat] = more;
                    }
                });
                deck.spawn(card(("deck", rank), layout.deck().count(rank), deal));
            }
        });
        let room = Node {
            min_height: px(BUTTON_HEIGHT),
            ..row()
        };
        let clear = button(msg!("doudizhu-bench-clear"))
            .icon_only(Icon::Eraser)
            .small()
            .face(Face::Paper);
        let clear = clear.does(change(|layout| (layout.hands, layout.seat) = default()));
        page.spawn((
            inset(room),
            children![
                (
                    lines(),
                    children![(Verdict, TextSize::SMALL.text(layout.verdict(), Tone::Ink))]
                ),
                clear
            ],
        ));
        for (seat, hand) in layout.hands.into_iter().enumerate() {
            page.spawn(cards()).with_children(|line| {
                let name = button(msg!("doudizhu-bench-seat", seat = seat))
                    .wide()
                    .small()
                    .face(Face::Inset.accent_if(seat == layout.seat));
                line.spawn(name.does(change(move |layout| layout.seat = seat)))
                    .insert(Name::new(format!("seat-{seat}")));
                let ranks = Vec::from_iter(hand.cards());
                for (at, &rank) in ranks.iter().enumerate().rev() {
                    let earlier = layout.hands[..seat]
                        .iter()
                        .map(|hand| hand.count(rank))
                        .sum::<usize>();
                    let suit =
                        4 - earlier - ranks[..at].iter().filter(|&&other| other == rank).count();
                    let take_back = change(move |layout| {
                        let hand = &mut layout.hands[seat];
                        *hand = hand.without(Hand::of(rank, hand.count(rank).min(1)));
                    });
                    line.spawn(card((&format!("hand-{seat}"), rank), suit, take_back));
                }
            });
        }
    });
}

/// `suit` counts from 1. With 0 the card is dimmed, as one that has run out.
fn card((place, rank): (&str, Rank), suit: usize, action: OnPress) -> impl Bundle + use<> {
    let of_rank = Card::all().filter(|card| card.rank() == rank);
    let card = of_rank.take(suit.max(1)).last().map_or(0, Card::index);
    let tone = if suit == 0 {
        Tone::Dimmed
    } else {
        Tone::Undimmed
    };
    let frame = Node {
        padding: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(4)),
        ..default()
    };
    let face = (
        picture(Look::Card(card), CARD_SHAPE * (BUTTON_HEIGHT - 4.0)),
        Ink(tone),
    );
    (
        frame,
        Name::new(format!("{place}-{}", rank.letter())),
        pressable(Face::Paper, action),
        children![face],
    )
}
