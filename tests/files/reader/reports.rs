//! How problems are shown.

use teahouse::files::locale::Language;
use teahouse::files::reader::Report;
use teahouse::platform::Unreadable;

use super::{read, text};

#[test]
fn the_terminal_gets_each_line_with_a_caret_under_the_fault() {
    let report = text("Tea(\n\ta: \"茶\", cpus: 2,\n)").unwrap_err();
    let report = report.and(Report::about("cup.png", Unreadable::Missing));
    let expected = r#"error: `cpus` is an unknown name here. Did you mean `cups`?
 --> tea.ron:2:10
  |
2 |  a: "茶", cpus: 2,
  |           ^^^^

error: There is no such file.
 --> cup.png"#;
    assert_eq!(report.render(Language::English), expected);
}

#[test]
fn the_window_gets_the_parts_and_a_summary_in_any_language() {
    let report = text("Tea(\na: 12, b: 0)").unwrap_err();
    let excerpt = report.problems()[0].excerpt.as_ref().unwrap();
    assert_eq!(
        [&excerpt.before, &excerpt.fault, &excerpt.after],
        ["a: ", "12", ", b: 0)"]
    );
    assert_eq!(
        Language::ALL.map(|language| language.say(&report.summary())),
        [
            "Line 2: Text in quotation marks is expected here, not `12`. (and 1 more)",
            "第 2 行：这里应该是带引号的文字，而不是 `12`。（另有 1 处）",
            "2 行目：ここには `12` ではなく、引用符で囲んだ文字列が必要です。（ほか 1 件）",
        ]
    );
}

#[test]
fn a_flood_of_problems_on_one_long_line_is_cut_short() {
    let file = format!("Tea(a: [{}{}])", "1,".repeat(5000), "x,".repeat(5000));
    let report = read(file, |list| {
        Some(list.list()?.filter_map(|item| item.number()).count())
    });
    let report = report.unwrap_err();
    assert_eq!((report.problems().len(), report.omitted()), (20, 4980));
    let shown = report.render(Language::English);
    assert!(
        shown.contains("tea.ron:1:10009") && shown.ends_with("4980 more problems are not shown.")
    );
    assert!(
        shown.lines().all(|line| line.chars().count() < 110),
        "{shown}"
    );
}

#[test]
fn a_file_cannot_send_control_codes_to_the_terminal() {
    let report = text("Tea(\"\x1b[2J\": 1, a: \x1b)").unwrap_err();
    assert!(!report.render(Language::English).contains('\x1b'));
}
