//! A parsed file, which gathers the problems that its readers find.

use rules::msg;
use rules::text::clip;

use super::disk::inner_path;
use super::fields::Fields;
use super::findings::Findings;
use super::parser::{Parser, Tree};
use super::report::Report;
use super::source::Source;
use super::value::Value;
use super::words::{self, suggest};

#[derive(Debug)]
pub struct Document<'a> {
    tree: Tree<'a>,
    has_comments: bool,
}

impl<'a> Document<'a> {
    /// Parses a RON file whose `version` field, if it has one, is at most `newest_version`.
    /// A later one gives a report that [says so](Report::is_from_newer_version) and nothing else.
    pub fn parse(source: &'a Source, newest_version: u32) -> Result<Self, Report> {
        let findings = Findings::new(source);
        let mut parser = Parser::new(&findings);
        let parsed = parser.whole_text();
        if let Some(span) = parser.version {
            let version = &source.text()[span.clone()];
            if words::number(version).is_some_and(|number| number > newest_version.into()) {
                let cause = msg!(
                    "reader-newer",
                    version = clip(version),
                    newest = newest_version
                );
                return Err(source.refuse(span, cause).blaming_newer_version());
            }
        }
        if parsed.is_err() {
            return findings.finish(None);
        }
        let (nodes, has_comments) = (parser.nodes, parser.lexer.saw_comment);
        let tree = Tree { nodes, findings };
        let document = Self { tree, has_comments };
        if let Some(version) = document.root().peek("version") {
            version.whole(1..=newest_version);
        }
        Ok(document)
    }

    pub fn root(&self) -> Value<'_> {
        Value::new(&self.tree, 0)
    }

    /// The fields of the outermost `Name(…)`, whose name may be left out.
    /// `version` is always known.
    pub fn record(&self, name: &str, known: &[&'static str]) -> Option<Fields<'_>> {
        let root = self.root();
        if let Some(found) = root.name().filter(|found| !words::same_name(found, name)) {
            let cause = msg!("reader-wrong-name", found = clip(found));
            root.advise(cause, suggest(found, &[name]));
            return None;
        }
        let version = Some(&"version").filter(|version| !known.contains(version));
        root.fields(&known.iter().chain(version).copied().collect::<Vec<_>>())
    }

    /// The paths, from the file's folder, that its outermost fields may be naming.
    pub fn named_paths(source: &Source) -> Vec<String> {
        let Ok(document) = Document::parse(source, u32::MAX) else {
            return Vec::new();
        };
        let values = document.root().entries().into_iter().flatten();
        values
            .filter_map(|(_, value)| inner_path(&value.path()?))
            .collect()
    }

    /// Whether writing the file afresh would lose somebody's notes.
    pub fn has_comments(&self) -> bool {
        self.has_comments
    }

    pub fn findings(&self) -> &Findings<'a> {
        &self.tree.findings
    }

    /// What was read, provided that nothing was wrong with it.
    pub fn finish<T>(&self, read: Option<T>) -> Result<T, Report> {
        self.findings().finish(read)
    }
}
