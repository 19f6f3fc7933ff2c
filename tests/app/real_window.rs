//! The executable itself, on an X server of its own.

#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;

const NO_VULKAN: (&str, &str) = ("VK_ICD_FILENAMES", "none.json");
const NO_OPENGL: (&str, &str) = ("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json");

/// Ends its process when dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn start_x_server() -> (Running, String) {
    let mut server = Command::new("Xvfb");
    server.args("-displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset".split(' '));
    let mut server = Running(server.stdout(Stdio::piped()).spawn().unwrap());
    let mut lines = BufReader::new(server.0.stdout.take().unwrap()).lines();
    (server, format!(":{}", lines.next().unwrap().unwrap()))
}

fn teahouse(home: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_teahouse"));
    command.current_dir(home).env("TEAHOUSE_HOME", home);
    for name in [
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "WAYLAND_SOCKET",
        "CARGO_MANIFEST_DIR",
    ] {
        command.env_remove(name);
    }
    command.args(["--lang", "en"]);
    command
}

fn refusal(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    assert_eq!(output.status.code(), Some(1), "{said}");
    assert!(!said.contains("panicked"), "{said}");
    said
}

#[test]
fn with_no_display_the_player_is_told_what_to_do() {
    let home = TempDir::new().unwrap();
    assert!(refusal(&mut teahouse(home.path())).contains("no display"));
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn with_no_driver_the_player_is_told_what_to_do() {
    let (home, (_server, display)) = (TempDir::new().unwrap(), start_x_server());
    let mut command = teahouse(home.path());
    command.env("DISPLAY", display).envs([NO_VULKAN, NO_OPENGL]);
    assert!(refusal(&mut command).contains("graphics driver"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver: run scripts/test"]
fn a_key_in_the_real_window_wins_and_is_saved() {
    win_without(NO_OPENGL);
}

#[test]
#[ignore = "needs Xvfb, xdotool and an OpenGL driver: run scripts/test"]
fn without_vulkan_it_is_played_on_opengl() {
    win_without(NO_VULKAN);
}

/// There is no sound card either, which is nothing to complain of.
fn win_without((driver, nothing): (&str, &str)) {
    let (home, (_server, display)) = (TempDir::new().unwrap(), start_x_server());
    let mut play = teahouse(home.path());
    let (no_sound, said) = (home.path().join("alsa.conf"), home.path().join("said"));
    fs::write(&no_sound, "").unwrap();
    play.env(driver, nothing)
        .env("ALSA_CONFIG_PATH", no_sound)
        .env("XDG_RUNTIME_DIR", home.path());
    play.stderr(fs::File::create(&said).unwrap());
    play.args(["play", "fifteen", "--board", "1 2 3/4 5 6/7 0 8"]);
    let mut game = Running(play.env("DISPLAY", &display).spawn().unwrap());
    let start = Instant::now();
    loop {
        for words in ["search --name Teahouse windowfocus", "key Left"] {
            let mut tool = Command::new("xdotool");
            tool.args(words.split(' ')).env("DISPLAY", &display);
            tool.output().unwrap();
        }
        thread::sleep(Duration::from_millis(500));
        let saves = teahouse(home.path()).args(["saves", "--json"]).output();
        if String::from_utf8_lossy(&saves.unwrap().stdout).contains(r#""moves":1,"outcome":"won""#)
        {
            let said = fs::read_to_string(said).unwrap();
            let complaints = ["ALSA", "ERROR", "trace filter"];
            return assert!(!complaints.iter().any(|it| said.contains(it)), "{said}");
        }
        assert_eq!(game.0.try_wait().unwrap(), None, "the game has ended");
        assert!(
            start.elapsed() < Duration::from_secs(120),
            "no move was saved"
        );
    }
}
