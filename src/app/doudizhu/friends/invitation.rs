//! The link to a table, as a QR code for the phones in the room and as text for a chat.

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::image::ImageSampler;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use qrcode::QrCode;

use super::home_server::HomeServer;
use super::visit::Visit;
use crate::app::ui::prelude::*;
use crate::app::ui::words::anywhere;
use crate::games::doudizhu::Venue;
use crate::link::Link;
use crate::platform::{self, IS_A_BROWSER};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Drawn>().add_observer(share);
}

/// The light border that a scanner needs, in the code's own squares.
const QUIET_ZONE: usize = 3;

#[derive(Resource, Default)]
struct Drawn {
    /// Which of this computer's addresses is shown.
    address: usize,
    link: String,
    picture: Handle<Image>,
}

#[derive(SystemParam)]
pub(super) struct Invitation<'w> {
    server: Res<'w, HomeServer>,
    drawn: ResMut<'w, Drawn>,
    images: ResMut<'w, Assets<Image>>,
}

fn fragment(visit: &Visit) -> String {
    let table = visit.table.as_ref().map(ToString::to_string);
    Link { table, ..default() }.to_string()
}

impl Invitation<'_> {
    fn link(&self, visit: &Visit) -> String {
        let sites = self.server.ways_for_others(&visit.venue);
        let site = sites.get(self.drawn.address % sites.len().max(1));
        site.cloned().unwrap_or_default() + &fragment(visit)
    }

    pub fn spawn(&mut self, parent: &mut ChildSpawnerCommands, visit: &Visit, side: f32) {
        let link = self.link(visit);
        if self.drawn.link != link {
            let picture = qr_picture(&link).map(|picture| self.images.add(picture));
            (self.drawn.picture, self.drawn.link) = (picture.unwrap_or_default(), link.clone());
        }
        let square = Node {
            width: px(side),
            height: px(side),
            flex_shrink: 0.0,
            ..default()
        };
        let picture = ImageNode::new(self.drawn.picture.clone());
        parent.spawn((square, picture, Name::new("qr-code")));
        let words = Node {
            flex_shrink: 1.0,
            flex_grow: 1.0,
            min_width: px(0),
            row_gap: px(4),
            ..column()
        };
        parent.spawn(words).with_children(|words| {
            words.spawn(text(self.advice(visit, &link), TEXT_SMALL, Tone::Ink));
            words.spawn((remark(Message::verbatim(link)), anywhere()));
            let share = match IS_A_BROWSER {
                true => button(msg!("link-share")).icon(Icon::Share),
                false => button(msg!("friends-copy-link")).icon(Icon::Copy),
            };
            words.spawn(share.small().triggers(Action::Copy));
            if self.server.ways_for_others(&visit.venue).len() > 1 {
                let other = button(msg!("friends-other-address")).small();
                words.spawn(other.does(OnPress::new(show_next_address)));
            }
        });
    }

    fn advice(&self, visit: &Visit, link: &str) -> Message {
        let own_server = (self.server.serving.as_ref()).filter(|_| visit.venue == Venue::Here);
        let is_local = ["//127.", "//localhost", "//[::1]"].map(|host| link.contains(host));
        match own_server {
            Some(serving) if !serving.has_site => msg!("friends-no-site"),
            _ if is_local.contains(&true) => msg!("friends-only-here"),
            Some(_) => msg!("friends-scan-at-home"),
            None => msg!("friends-scan"),
        }
    }
}

fn show_next_address(world: &mut World) {
    world.resource_mut::<Drawn>().address += 1;
    if let Some(mut visit) = world.get_resource_mut::<Visit>() {
        visit.set_changed();
    }
}

/// Black on white whatever the pack, since a camera must read it.
fn qr_picture(link: &str) -> Option<Image> {
    let code = QrCode::new(link).ok()?;
    let side = code.width() + 2 * QUIET_ZONE;
    let inside = |at: usize| at.checked_sub(QUIET_ZONE).filter(|&at| at < code.width());
    let pixels = (0..side * side).flat_map(|at| {
        let square = inside(at % side).zip(inside(at / side));
        let light = square.map_or(u8::MAX, |square| code[square].select(0, u8::MAX));
        [light, light, light, u8::MAX]
    });
    let size = Extent3d {
        width: side as u32,
        height: side as u32,
        depth_or_array_layers: 1,
    };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    let mut picture = Image::new(size, TextureDimension::D2, pixels.collect(), format, usage);
    picture.sampler = ImageSampler::nearest();
    Some(picture)
}

fn share(
    action: On<Action>,
    mut commands: Commands,
    visit: If<Res<Visit>>,
    invitation: Invitation,
) {
    if *action == Action::Copy && visit.table.is_some() {
        let (link, fragment) = (invitation.link(&visit), fragment(&visit));
        commands.queue(move |world: &mut World| match IS_A_BROWSER {
            true => platform::share(world, &link, &fragment),
            false => platform::copy(world, &link),
        });
    }
}
