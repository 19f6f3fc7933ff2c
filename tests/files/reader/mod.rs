//! The reader of files that people edit.

mod agreement;
mod disk;
mod encodings;
mod reports;
mod syntax;
mod values;

use teahouse::files::locale::Language;
use teahouse::files::reader::{Document, Report, Source, Value};

/// Reads the field `a` of a `Tea(…)`.
fn read<T>(bytes: impl AsRef<[u8]>, get: impl FnOnce(Value) -> Option<T>) -> Result<T, Report> {
    let source = Source::decode("tea.ron", bytes.as_ref())?;
    let document = Document::parse(&source, 2)?;
    let fields = document.record("Tea", &["a", "cups", "set_aside"]);
    document.finish(fields.and_then(|fields| get(fields.require("a")?)))
}

fn text(bytes: impl AsRef<[u8]>) -> Result<String, Report> {
    read(bytes, |value| value.text())
}

/// Each problem as `line:column sentence`, in English.
pub fn problems<T: std::fmt::Debug>(result: Result<T, Report>) -> Vec<String> {
    let report = result.unwrap_err();
    let lines = report.problems().iter().map(|problem| {
        let sentence = Language::English.say(&problem.sentence());
        match &problem.excerpt {
            Some(excerpt) => format!("{}:{} {sentence}", excerpt.line, excerpt.column),
            None => sentence,
        }
    });
    lines.collect()
}

/// Holds that the problems are as many as expected, and that each starts as expected.
#[track_caller]
pub fn assert_refused<T: std::fmt::Debug>(result: Result<T, Report>, expected: &[&str]) {
    let found = problems(result);
    let agree = (found.iter().zip(expected)).all(|(found, start)| found.starts_with(start));
    assert!(
        agree && found.len() == expected.len(),
        "{found:#?} are not {expected:#?}"
    );
}
