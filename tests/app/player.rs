//! A player at a window that has no display. Input goes in as the window's own events.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use bevy::ecs::query::QueryFilter;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::prelude::*;
use bevy::ui::{InteractionDisabled, UiStack};
use bevy::ui_widgets::ScrollIntoView;
use bevy::window::{FileDragAndDrop, PrimaryWindow, WindowEvent, WindowFocused, WindowResized};
use rules::Game;
use teahouse::app;
use teahouse::app::frame::Awake;
use teahouse::app::keeper::Keeper;
use teahouse::app::table::{GameHistory, Table};
use teahouse::app::ui::motion::Spot;
use teahouse::app::ui::notices::NoticeBox;
use teahouse::app::ui::preferences::Preferences;
use teahouse::app::ui::scene::{Overlay, Pages, Scene};
use teahouse::app::ui::screen::Screen;
use teahouse::app::ui::words::Words;
use teahouse::files::Home;
use teahouse::files::levels;
use teahouse::files::locale::Language;
use teahouse::files::store::{Animation, General, Recorded, Section};
use teahouse::games;
use teahouse::launch::{Destination, Launch};
use teahouse::platform::{Display, Hosting, Jobs, ModifierLog, Modifiers, on_disk};
use tempfile::TempDir;

use super::mirror;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(240);

pub const UPRIGHT: [f32; 2] = [390.0, 844.0];
pub const LYING: [f32; 2] = [844.0, 390.0];

pub struct Player {
    pub app: App,
    window: Entity,
    folder: Rc<TempDir>,
}

impl Player {
    pub fn at_the_menu() -> Self {
        Self::open(Destination::Menu)
    }

    /// `shared` is what a friend would send: a seed, a board or an endgame.
    pub fn playing<G: Game>(shared: &str) -> Self {
        Self::open(Destination::Game {
            name: G::NAME,
            shared: Some(shared.into()),
        })
    }

    /// With the level in the player's own folder, as `level.ron`.
    pub fn on_level(text: &str, seed: u64) -> Self {
        let folder = TempDir::new().unwrap();
        let path = write(&folder.path().join("levels/level.ron"), text);
        let (home, file, seed) = (Home::at(on_disk(folder.path())), on_disk(path), Some(seed));
        let game = levels::identify(&file, &games::formats()).unwrap_or("sheep");
        let key = levels::key_of(&home, &file);
        Self::open_in(folder, Destination::Level { game, key, seed })
    }

    /// A second window on the same home.
    pub fn beside(&self, destination: Destination) -> Self {
        self.get::<Keeper>().flush();
        Self::open_in(self.folder.clone(), destination)
    }

    pub fn open(destination: Destination) -> Self {
        Self::open_in(TempDir::new().unwrap(), destination)
    }

    pub fn open_in(folder: impl Into<Rc<TempDir>>, destination: Destination) -> Self {
        Self::open_with(folder.into(), destination, games::ALL, |_| {})
    }

    pub fn open_with(
        folder: Rc<TempDir>,
        destination: Destination,
        games: &[games::Registration],
        plugin: fn(&mut App),
    ) -> Self {
        let launch = Launch {
            games: games.to_vec(),
            home: Home::at(on_disk(folder.path())),
            destination,
            language: Some(Language::English),
            pack: None,
            mute: true,
            hosting: Hosting {
                listen: "127.0.0.1:0".parse().ok(),
                site: None,
            },
        };
        let mut app = app::build(launch, Display::Headless);
        plugin(&mut app);
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let mut windows = world.query_filtered::<Entity, With<PrimaryWindow>>();
        let window = windows.single(world).unwrap();
        let mut player = Self {
            app,
            window,
            folder,
        };
        player.wait_until("the first scene", |player| player.scene() != Scene::Loading);
        player.settle();
        player
    }

    /// Ends the program with no chance to tidy up, once its queued writes are done.
    pub fn crash(self) -> Rc<TempDir> {
        self.get::<Keeper>().flush();
        self.folder
    }

    pub fn set<S: Section>(&mut self, change: impl FnOnce(&mut S)) {
        change(self.app.world_mut().resource_mut::<Preferences>().of_mut());
        self.settle();
    }

    pub fn without_animation(mut self) -> Self {
        self.set(|settings: &mut General| settings.animation = Animation::Off);
        self
    }

    // What can be seen

    pub fn home(&self) -> &Path {
        self.folder.path()
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn table<G: Recorded>(&self) -> &Table<G> {
        self.get()
    }

    pub fn game<G: Recorded>(&self) -> &G {
        self.table().game()
    }

    pub fn history<G: Recorded>(&self) -> &GameHistory<G> {
        self.get()
    }

    pub fn scene(&self) -> Scene {
        *self.get::<State<Scene>>().get()
    }

    pub fn page(&self) -> Overlay {
        self.get::<Pages>().top()
    }

    pub fn count<F: QueryFilter>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query_filtered::<(), F>().iter(world).count()
    }

    /// The id of the notice on screen.
    pub fn notice(&mut self) -> String {
        let world = self.app.world_mut();
        let shown = world.query::<&NoticeBox>().iter(world).next();
        shown.map_or(String::new(), |notice| notice.0.id.to_string())
    }

    /// Whether some text on screen has these words.
    pub fn reads(&mut self, words: &str) -> bool {
        let world = self.app.world_mut();
        let mut texts = world.query_filtered::<&Text, With<Words>>();
        texts.iter(world).any(|text| text.contains(words))
    }

    pub fn spot_of<C: Component + PartialEq>(&mut self, piece: C) -> Spot {
        let world = self.app.world_mut();
        let mut pieces = world.query::<(&C, &Spot)>();
        *pieces.iter(world).find(|(c, _)| **c == piece).unwrap().1
    }

    /// The controls that can be used now, with their names.
    pub fn controls(&mut self) -> Vec<(Entity, String)> {
        let (page, world) = (self.page(), self.app.world());
        let usable = |&entity: &Entity| {
            let control = world.get_entity(entity).ok()?;
            let mut root = control;
            while let Some(parent) = root.get::<ChildOf>() {
                root = world.entity(parent.parent());
            }
            let on = root
                .get()
                .map_or(Overlay::None, |frame: &DespawnOnExit<Overlay>| frame.0);
            let in_reach = on == page || root.contains::<NoticeBox>();
            let name = control.get().map_or(String::new(), Name::to_string);
            (control.contains::<TabIndex>()
                && !control.contains::<InteractionDisabled>()
                && in_reach)
                .then_some((entity, name))
        };
        let stack = world.resource::<UiStack>();
        stack.uinodes.iter().filter_map(usable).collect()
    }

    pub fn has_control(&mut self, name: &str) -> bool {
        self.controls().iter().any(|(_, own)| own == name)
    }

    /// In interface units.
    pub fn area_of(&self, node: Entity) -> Rect {
        let node = self.app.world().entity(node);
        let centre = node.get::<UiGlobalTransform>().unwrap().translation;
        let (size, screen) = (
            node.get::<ComputedNode>().unwrap().size,
            self.get::<Screen>(),
        );
        Rect::from_center_size(centre / screen.density, size / screen.density)
    }

    // Time

    /// Runs one frame, after which the components must equal the rules' state.
    pub fn frame(&mut self) {
        self.app.update();
        mirror::check(self.app.world_mut());
    }

    pub fn wait(&mut self, time: Duration) {
        for _ in 0..time.div_duration_f32(Display::STEP).ceil() as u32 {
            self.frame();
        }
    }

    pub fn wait_until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < PATIENCE, "waited in vain for {what}");
            if self.get::<Jobs>().are_running() {
                thread::sleep(Duration::from_millis(2));
            }
            self.frame();
        }
    }

    /// Waits until a real window would go to sleep.
    pub fn settle(&mut self) {
        self.frame();
        self.wait_until("the window to rest", |player| {
            !player.get::<Jobs>().are_running() && player.get::<Awake>().is_resting()
        });
    }

    pub fn wait_for_page(&mut self, page: Overlay) {
        self.wait_until(&format!("{page:?}"), |player| player.page() == page);
        self.settle();
    }

    // The keyboard

    /// Presses keys such as `h`, `Enter` and `Ctrl+z`, and waits for what each one starts.
    pub fn keys(&mut self, keys: &str) {
        for chord in keys.split(' ') {
            self.send_chord(chord);
            self.settle();
        }
    }

    pub fn send_chord(&mut self, chord: &str) {
        let key = chord.rsplit('+').next().unwrap();
        self.send_key(
            key,
            KeyCode::Unidentified(NativeKeyCode::Unidentified),
            Modifiers {
                command: chord.contains("Ctrl+"),
                shift: chord.contains("Shift+"),
            },
        );
    }

    /// Taps the key at this place on the keyboard, which the layout gives this name.
    pub fn send_key(&mut self, name: &str, key_code: KeyCode, held: Modifiers) {
        let logical_key = match name {
            "Enter" => Key::Enter,
            "Space" => Key::Space,
            "Esc" => Key::Escape,
            "Tab" => Key::Tab,
            "Backspace" => Key::Backspace,
            "F1" => Key::F1,
            "Up" => Key::ArrowUp,
            "Down" => Key::ArrowDown,
            "Left" => Key::ArrowLeft,
            "Right" => Key::ArrowRight,
            "End" => Key::End,
            letter => Key::Character(letter.into()),
        };
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.app
                .world_mut()
                .resource_mut::<ModifierLog>()
                .push_back(held);
            self.send(KeyboardInput {
                key_code,
                text: matches!(logical_key, Key::Character(_)).then(|| name.into()),
                logical_key: logical_key.clone(),
                state,
                repeat: false,
                window: self.window,
            });
        }
    }

    /// Text as an input method hands it over.
    pub fn compose(&mut self, text: &str) {
        let (window, value) = (self.window, text.into());
        self.send(Ime::Commit { window, value });
        self.settle();
    }

    // The mouse, in interface units

    pub fn point(&mut self, at: Vec2) {
        self.send(CursorMoved {
            window: self.window,
            position: at * self.get::<Screen>().scale,
            delta: None,
        });
        self.frame();
    }

    pub fn send_button(&mut self, button: MouseButton, state: ButtonState) {
        let window = self.window;
        self.send(MouseButtonInput {
            button,
            state,
            window,
        });
    }

    pub fn turn_wheel(&mut self, notches: f32) {
        self.send(MouseWheel {
            unit: MouseScrollUnit::Line,
            x: 0.0,
            y: notches,
            window: self.window,
            phase: TouchPhase::Moved,
        });
        self.frame();
    }

    /// Presses a button at the first point and lets go at the last, with no wait afterwards.
    /// With one point, both happen within a frame, as in a tap on a touchpad.
    pub fn stroke(&mut self, button: MouseButton, path: &[Vec2]) {
        self.point(path[0]);
        self.send_button(button, ButtonState::Pressed);
        for &at in &path[1..] {
            self.point(at);
        }
        self.send_button(button, ButtonState::Released);
        self.frame();
    }

    pub fn drag(&mut self, path: &[Vec2]) {
        self.stroke(MouseButton::Left, path);
        self.settle();
    }

    pub fn click(&mut self, at: Vec2) {
        self.drag(&[at]);
    }

    /// Clicks the first control of this name, which is the id of its label.
    pub fn press(&mut self, name: &str) {
        self.press_nth(name, 0);
    }

    pub fn press_nth(&mut self, name: &str, index: usize) {
        let at = self.bring_into_reach(name, index);
        self.click(at);
    }

    pub fn bring_into_reach(&mut self, name: &str, index: usize) -> Vec2 {
        let find = |player: &mut Self| {
            let controls = player.controls();
            let found = controls.iter().filter(|(_, own)| own == name).nth(index);
            found
                .unwrap_or_else(|| panic!("no {name} among {controls:?}"))
                .0
        };
        let control = find(self);
        self.scroll_to(control);
        // News from a server may have rebuilt it meanwhile.
        let control = find(self);
        self.area_of(control).center()
    }

    pub fn scroll_to(&mut self, entity: Entity) {
        self.app.world_mut().trigger(ScrollIntoView { entity });
        self.frame();
    }

    // Fingers, in interface units

    /// One event of one finger, with no frame after it.
    pub fn touch(&mut self, finger: u64, phase: TouchPhase, at: Vec2) {
        self.send(TouchInput {
            phase,
            position: at * self.get::<Screen>().scale,
            window: self.window,
            force: None,
            id: finger,
        });
    }

    /// Comes down at the first point and lifts at the last, with no wait afterwards.
    /// With one point, both happen within a frame.
    pub fn trace(&mut self, path: &[Vec2]) {
        self.touch(0, TouchPhase::Started, path[0]);
        for &at in &path[1..] {
            self.frame();
            self.touch(0, TouchPhase::Moved, at);
        }
        self.touch(0, TouchPhase::Ended, path[path.len() - 1]);
        self.frame();
    }

    pub fn swipe(&mut self, path: &[Vec2]) {
        self.trace(path);
        self.settle();
    }

    pub fn tap(&mut self, at: Vec2) {
        self.swipe(&[at]);
    }

    /// Taps the first control of this name.
    pub fn tap_on(&mut self, name: &str) {
        let at = self.bring_into_reach(name, 0);
        self.tap(at);
    }

    /// Two fingers come down one after the other, go from where to where, and lift.
    pub fn pinch(&mut self, from: [Vec2; 2], to: [Vec2; 2]) {
        use TouchPhase::{Ended, Moved, Started};
        for (phase, points) in [(Started, from), (Moved, to), (Ended, to)] {
            for (finger, at) in (0..).zip(points) {
                self.touch(finger, phase, at);
                self.frame();
            }
        }
        self.settle();
    }

    /// In a window of this many logical pixels.
    pub fn sized(mut self, [width, height]: [f32; 2]) -> Self {
        self.resize(width, height);
        self.settle();
        self
    }

    // The desktop

    pub fn drop_file(&mut self, path_buf: PathBuf) {
        let window = self.window;
        self.send(FileDragAndDrop::DroppedFile { window, path_buf });
        self.settle();
    }

    pub fn go_to_the_back(&mut self) {
        let (window, focused) = (self.window, false);
        self.send(WindowFocused { window, focused });
        self.settle();
    }

    pub fn come_to_the_front(&mut self) {
        let (window, focused) = (self.window, true);
        self.send(WindowFocused { window, focused });
        self.settle();
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        let (window, world) = (self.window, self.app.world_mut());
        (world.get_mut::<Window>(window).unwrap().resolution).set(width, height);
        self.send(WindowResized {
            window,
            width,
            height,
        });
        self.frame();
    }

    fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, event: M) {
        self.app.world_mut().write_message(event.clone());
        self.app.world_mut().write_message(event.into());
    }
}

pub fn write(path: &Path, content: impl AsRef<[u8]>) -> PathBuf {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
    path.to_owned()
}
