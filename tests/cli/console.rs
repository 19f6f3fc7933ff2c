//! What all commands share: their input, their output and their language.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::program::Program;

const NASTY: &str = "a\x1b[2J\u{9b}\u{202e}\nb";

#[test]
fn no_control_character_of_a_name_reaches_the_terminal() {
    let program = Program::new();
    let pack = program.home().join("packs/mine");
    fs::create_dir_all(&pack).unwrap();
    fs::write(pack.join("pack.ron"), format!("Pack(name: \"{NASTY}\")")).unwrap();
    let option = format!("--{NASTY}");
    for arguments in [
        &["pack", "list"][..],
        &["check", NASTY],
        &["play", NASTY],
        &["sheep", "deal", NASTY],
        &["fifteen", "scramble", "--size", NASTY],
        &["fifteen", "scramble", "--seed", NASTY],
        &[NASTY],
        &[&option],
    ] {
        let run = program.run(arguments);
        let said = run.out + &run.err;
        assert!(said.contains(r"a\u001b[2J\u009b\u202e\u000ab"), "{said:?}");
        assert!(
            !said.contains(['\x1b', '\u{9b}', '\u{202e}']) && !said.contains("\nb"),
            "{said:?}"
        );
    }

    let run = program.run(&["pack", "list", "--json"]);
    assert!(!run.out.contains(['\x1b', '\u{9b}', '\u{202e}']));
    assert!(run.json().iter().any(|pack| pack["name"] == NASTY));
}

#[test]
fn a_batch_reads_utf16_and_any_line_end_and_names_an_old_encoding() {
    let answers = |input: &[u8]| {
        let program = Program::new();
        let mut child = program.command(&["doudizhu", "classify"]).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input).unwrap();
        String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
    };
    let utf16 = "\u{feff}王炸\r\n33\r4"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    assert_eq!(
        answers(&Vec::from_iter(utf16)),
        "Rocket, rank B\nPair, rank 3\nSolo, rank 4\n"
    );
    assert_eq!(
        answers(b"\xb4\xf3\xcd\xf5\n4"),
        "error: The line is not in UTF-8. Save the input as UTF-8.\nSolo, rank 4\n"
    );
}

#[test]
fn each_answer_comes_before_the_input_ends() {
    let program = Program::new();
    let mut child = program
        .command(&["fifteen", "solve", "--json"])
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = |request: &str| -> serde_json::Value {
        input.write_all(request.as_bytes()).unwrap();
        serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap()
    };
    assert_eq!(ask("1 2 0 3\n")["moves"], "L");
    let refusal = json!({"error": "The line is over the limit of 1 MiB."});
    assert_eq!(ask(&"1".repeat(2 << 20)), refusal);
    assert_eq!(ask("111\n1 0/3 2\n")["moves"], "U");
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn the_language_is_chosen_as_gettext_chooses_it() {
    let (english, chinese, japanese) = ("Rocket", "王炸", "ロケット");
    for (variables, expected) in [
        ("LANG=ja_JP.UTF-8", japanese),
        ("LANG=ja_JP.UTF-8 LC_ALL=", japanese),
        ("LANG=ja_JP.UTF-8 LC_MESSAGES=zh_CN", chinese),
        ("LANG=ja_JP.UTF-8 LC_MESSAGES=zh_CN LC_ALL=fr_FR", english),
        ("LANG=en_US.UTF-8 LANGUAGE=fr:zh_CN:ja", chinese),
        ("LANG=ja_JP.UTF-8 LANGUAGE=zh LC_ALL=C", english),
        ("LANG=ja_JP.UTF-8 LANGUAGE=zh LC_ALL=C.UTF-8", english),
        ("LANG=ja_JP.UTF-8 LANGUAGE=zh LC_MESSAGES=POSIX", english),
        ("LANGUAGE=zh", english),
    ] {
        let program = Program::new();
        let mut command = program.command(&["doudizhu", "classify", "BR"]);
        command.env_clear().env("TEAHOUSE_HOME", program.home());
        command.envs(variables.split(' ').filter_map(|pair| pair.split_once('=')));
        let said = String::from_utf8(command.output().unwrap().stdout).unwrap();
        assert!(said.starts_with(expected), "{variables}: {said}");
    }
}
