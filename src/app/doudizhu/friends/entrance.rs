//! The page "Play with friends": a name and a portrait, and the ways to a table.

use bevy::text::{EditableText, TextEditChange};
use rules::doudizhu::network::{LONGEST_NAME, TableCode};

use super::going::Go;
use super::home_server::HomeServer;
use super::kept_seats::{KeptSeats, forget};
use super::visit::{ENTRANCE, SentAway, TurnedAway, Visit};
use crate::app::doudizhu::characters::{Character, Mood};
use crate::app::pages::{Invited, TablesAddress};
use crate::app::ui::prelude::*;
use crate::app::ui::widgets::{OnEnterKey, text_field};
use crate::app::ui::words::anywhere;
use crate::games::doudizhu::{DoudizhuSettings, KeptSeat, Venue};
use crate::link::{Link, site_of};
use crate::platform::{self, IS_A_BROWSER};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Form>()
        .add_observer(open_entrance)
        .add_observer(take_invitation)
        .add_observer(take_typing)
        .add_observer(say_why_not)
        .add_systems(Update, open_when_due.in_set(Step::Decide))
        .add_systems(PostUpdate, note_address)
        .add_page(ENTRANCE, entrance_page);
}

const LONGEST_INVITATION: usize = 500;
const PORTRAIT_SIDE: f32 = 44.0;

#[derive(Event, Clone)]
pub struct OpenEntrance;

/// What has been typed and chosen. It goes into the settings on sitting down.
#[derive(Resource, Default)]
struct Form {
    name: String,
    portrait: u8,
    invitation: String,
    invited_to: Option<(Venue, TableCode)>,
    /// Why the last try led to no seat.
    problem: Option<Message>,
    /// The page opens once the menu is there.
    is_due: bool,
}

#[derive(Component, Clone, Copy)]
enum Blank {
    Name,
    Invitation,
}

impl Form {
    fn reopen(&mut self, settings: &DoudizhuSettings, invited_to: Option<(Venue, TableCode)>) {
        if self.name.is_empty() {
            let name = settings.name.as_deref().unwrap_or_default();
            self.name = name.chars().take(LONGEST_NAME).collect();
            self.portrait = match settings.name {
                Some(_) => settings.portrait,
                // Or a whole family would sit down with one face.
                None => rand::random_range(0..Character::COUNT),
            };
        }
        (self.invited_to, self.is_due) = (invited_to, true);
        self.problem = None;
    }
}

fn open_entrance(_: On<OpenEntrance>, mut form: ResMut<Form>, preferences: Res<Preferences>) {
    form.reopen(preferences.of(), None);
    form.invitation.clear();
}

fn say_why_not(
    away: On<TurnedAway>,
    mut commands: Commands,
    mut form: ResMut<Form>,
    visit: Option<Res<Visit>>,
    preferences: Res<Preferences>,
) {
    let table = visit.and_then(|visit| Some((visit.venue.clone(), visit.table.clone()?)));
    form.reopen(preferences.of(), table.filter(|_| away.may_retry));
    form.problem = Some(away.why.clone());
    commands.trigger(SentAway(None));
}

fn open_when_due(
    mut commands: Commands,
    mut form: ResMut<Form>,
    mut refresh: MessageWriter<RefreshPage>,
    scene: Res<State<Scene>>,
    next: Res<NextState<Scene>>,
) {
    let is_settled = *scene == Scene::Menu && matches!(*next, NextState::Unchanged);
    if form.is_due && is_settled {
        form.is_due = false;
        commands.trigger(ENTRANCE);
        refresh.write_default();
    }
}

/// A browser talks only to the server that its page came from.
fn table_of(link: &Link) -> Result<(Venue, TableCode), Message> {
    let code = link.table.as_deref().unwrap_or_default().parse();
    let code = code.map_err(|_| msg!("friends-not-an-invitation"))?;
    let own_site = platform::page_address().and_then(|address| site_of(&address));
    match (link.site.clone(), own_site) {
        (Some(site), None) => Ok((Venue::At(site), code)),
        (None, None) => Err(msg!("friends-needs-the-link")),
        (Some(site), Some(own)) if site != own => Err(msg!("friends-other-site")),
        (_, Some(_)) => Ok((Venue::Here, code)),
    }
}

fn take_invitation(
    invited: On<Invited>,
    mut commands: Commands,
    mut form: ResMut<Form>,
    seats: Res<KeptSeats>,
    preferences: Res<Preferences>,
    (scene, pages): (Res<State<Scene>>, Res<Pages>),
) {
    let table = table_of(&invited.0);
    let kept = (table.as_ref().ok()).and_then(|(venue, code)| seats.at(venue, code));
    if let Some(kept) = kept {
        return commands.trigger(Go::Back(kept.clone()));
    }
    if *scene == Scene::Loading || table.is_ok() && *scene != Scene::Menu {
        commands.trigger(Scene::Menu);
    }
    match table {
        Ok((venue, code)) if pages.top() == ENTRANCE && !form.name.trim().is_empty() => {
            commands.queue(|world: &mut World| sit_down(Go::Join(venue, code)).run(world));
        }
        Ok(table) => form.reopen(preferences.of(), Some(table)),
        Err(why) => commands.trigger(Notice::refusal(why)),
    }
}

/// A reload then leads back here.
fn note_address(
    mut address: ResMut<TablesAddress>,
    visit: Option<Res<Visit>>,
    form: Res<Form>,
    pages: Res<Pages>,
) {
    let is_open = form.is_due || pages.top() == ENTRANCE;
    let invited_to = (form.invited_to.as_ref().filter(|_| is_open)).map(|(_, code)| code);
    let table = visit.as_ref().map_or(invited_to, |it| it.table.as_ref());
    address.set_if_neq(TablesAddress(table.map(TableCode::to_string)));
}

fn take_typing(
    change: On<TextEditChange>,
    mut form: ResMut<Form>,
    fields: Query<(&Blank, &EditableText)>,
) {
    match fields.get(change.event_target()) {
        Ok((Blank::Name, text)) => form.name = text.value().to_string(),
        Ok((Blank::Invitation, text)) => form.invitation = text.value().to_string(),
        Err(_) => {}
    }
}

fn sit_down(go: Go) -> OnPress {
    OnPress::new(move |world| {
        let form = world.resource::<Form>();
        let (name, portrait) = (form.name.trim().to_owned(), form.portrait);
        if name.is_empty() {
            return world.trigger(Notice::refusal(msg!("friends-needs-a-name")));
        }
        let mut preferences = world.resource_mut::<Preferences>();
        let own = preferences.of_mut::<DoudizhuSettings>();
        (own.name, own.portrait) = (Some(name), portrait);
        world.trigger(go.clone());
    })
}

/// With nothing typed, the clipboard may hold the invitation.
fn follow_typed_invitation(world: &mut World) {
    let typed = world.resource::<Form>().invitation.clone();
    let bare_code = || Link {
        table: Some(typed.clone()),
        ..default()
    };
    match typed.trim() {
        "" => world.trigger(Action::Paste),
        _ => world.trigger(Invited(Link::within(&typed).unwrap_or_else(bare_code))),
    }
}

fn entrance_page(mut page: Page, form: Res<Form>, seats: Res<KeptSeats>, server: Res<HomeServer>) {
    let (title, label, go) = match form.invited_to.clone() {
        Some((venue, code)) => (
            msg!("friends-table", code = code.grouped()),
            msg!("friends-sit-down"),
            Go::Join(venue, code),
        ),
        None => (msg!("friends-title"), msg!("friends-open"), Go::Open),
    };
    let (is_invited, sit_down) = (form.invited_to.is_some(), sit_down(go));
    let starts_by_typing = form.name.is_empty() && page.pointing() == Pointing::Mouse;
    page.write(
        title,
        PageWidth::Narrow,
        |page| {
            if let Some(problem) = form.problem.clone() {
                page.spawn((
                    TextSize::BODY.text(problem, Tone::AccentOnPaper),
                    anywhere(),
                ));
            }
            let (caption, typed) = (msg!("friends-your-name"), (&*form.name, LONGEST_NAME));
            // Enter must not start a server for somebody who came to join a table.
            let enter = OnEnterKey(if is_invited {
                sit_down.clone()
            } else {
                OnPress::nothing()
            });
            match starts_by_typing {
                true => page.spawn(text_field(caption, typed, (Blank::Name, enter, FirstFocus))),
                false => page.spawn(text_field(caption, typed, (Blank::Name, enter))),
            };
            spawn_portraits(page, form.portrait);
            if is_invited {
                page.spawn(remark(msg!("friends-invited")));
            } else {
                spawn_ways_in(page, &form, &seats);
            }
        },
        |footer| {
            if server.serving.is_some() && !is_invited {
                footer.spawn(button(msg!("friends-stop")).does(stop_hosting()));
            }
            let main = button(label).icon(Icon::Friends).face(Face::Accent);
            footer.spawn((FirstFocus, main.does(sit_down.clone())));
        },
    );
}

fn spawn_portraits(page: &mut ChildSpawnerCommands, chosen: u8) {
    let line = Node {
        column_gap: px(2),
        ..grid(Character::COUNT.into())
    };
    page.spawn(line).with_children(|line| {
        for number in 0..Character::COUNT {
            let node = Node {
                justify_content: JustifyContent::Center,
                padding: UiRect::vertical(px(4)),
                border_radius: BorderRadius::all(px(BUTTON_RADIUS)),
                ..default()
            };
            let choose = OnPress::new(move |world| {
                world.resource_mut::<Form>().portrait = number;
                world.write_message(RefreshPage);
            });
            let face = Face::Paper.accent_if(number == chosen);
            let portrait = picture(
                Character(number).face(Mood::Calm),
                Vec2::splat(PORTRAIT_SIDE),
            );
            line.spawn((node, Name::new("portrait"), pressable(face, choose)))
                .with_child(portrait);
        }
    });
}

fn spawn_ways_in(page: &mut ChildSpawnerCommands, form: &Form, seats: &KeptSeats) {
    for kept in &seats.0 {
        page.spawn(kept_row(kept));
    }
    page.spawn(remark(match IS_A_BROWSER {
        true => msg!("friends-about-browser"),
        false => msg!("friends-about-desktop"),
    }));
    let follow = OnPress::new(follow_typed_invitation);
    let field = text_field(
        match IS_A_BROWSER {
            true => msg!("friends-invitation"),
            false => msg!("friends-link"),
        },
        (&form.invitation, LONGEST_INVITATION),
        (Blank::Invitation, OnEnterKey(follow.clone())),
    );
    let join = button(msg!("friends-join")).does(follow);
    page.spawn((row(), children![(lines(), children![field]), join]));
}

fn kept_row(kept: &KeptSeat) -> impl Bundle + use<> {
    let title = msg!("friends-table", code = kept.ticket.table.grouped());
    let question = Question::new(title.clone(), msg!("friends-forget-text"))
        .answer(msg!("friends-forget"), forget(kept))
        .or_cancel();
    let words = children![
        (text(title, TEXT_SMALL, Tone::Ink), one_line()),
        (remark(Message::verbatim(date(kept.taken_at))), one_line())
    ];
    let back = button(msg!("friends-go-back")).face(Face::Accent).small();
    let bin = button(msg!("friends-forget"))
        .icon_only(Icon::Trash)
        .small();
    (
        inset(Node {
            column_gap: px(0),
            ..row()
        }),
        children![
            (lines(), words),
            back.triggers(Go::Back(kept.clone())),
            bin.triggers(question)
        ],
    )
}

fn stop_hosting() -> OnPress {
    let stop = OnPress::new(|world| world.resource_mut::<HomeServer>().serving = None);
    let question = Question::new(msg!("friends-stop"), msg!("friends-stop-text"));
    OnPress::trigger(question.answer(msg!("friends-stop"), stop).or_cancel())
}
