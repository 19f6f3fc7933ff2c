//! Reads Rust just far enough to tell in which file every path that it names is defined.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// A module or an item, from its crate down: `crate::app::ui`, `rules::sheep`, `std::fs`.
pub type Path = Vec<String>;

pub fn path(text: &str) -> Path {
    text.split("::").map(String::from).collect()
}

#[derive(Default)]
pub struct Module {
    /// Its words and marks, with no comment, literal or unit test.
    pub tokens: Vec<String>,
    /// What `use` brings in, by name. A glob is called `*`.
    imports: Vec<(String, Path)>,
    /// Every path as it is written, and whether that is in a `pub use`.
    written: Vec<(Path, bool)>,
}

/// By the path of each file's module.
pub struct Modules(pub BTreeMap<Path, Module>);

/// One file's use of something.
pub struct Use<'a> {
    pub user: &'a Path,
    /// The item where it is defined, whatever re-exports lie between.
    pub item: Path,
    pub is_reexport: bool,
}

impl Modules {
    /// A file is named from its crate: `crate/app/mod.rs`.
    pub fn new(files: impl IntoIterator<Item = (String, String)>) -> Self {
        let read = |(file, text): (String, String)| {
            let name = file
                .trim_end_matches(".rs")
                .trim_end_matches("/mod")
                .trim_end_matches("/lib");
            (path(&name.replace('/', "::")), Module::read(&text))
        };
        Self(files.into_iter().map(read).collect())
    }

    pub fn uses(&self) -> Vec<Use<'_>> {
        let mut uses = Vec::new();
        for (user, module) in &self.0 {
            for &(ref written, is_reexport) in &module.written {
                let item = self.resolve(user, written);
                uses.push(Use {
                    user,
                    item,
                    is_reexport,
                });
            }
        }
        uses
    }

    /// The file that holds an item; `None` for one of another crate.
    pub fn file_of(&self, item: &[String]) -> Option<&Path> {
        let mut starts = (1..=item.len()).rev().map(|length| &item[..length]);
        starts.find_map(|start| Some(self.0.get_key_value(start)?.0))
    }

    /// Each circle among the files and folders of one folder, as the uses that make it.
    pub fn circles(&self) -> Vec<String> {
        let mut edges = Edges::new();
        for Use {
            user,
            item,
            is_reexport,
        } in self.uses()
        {
            let Some(file) = self.file_of(&item) else {
                continue;
            };
            let shared = (user.iter().zip(file))
                .take_while(|(one, other)| one == other)
                .count();
            // So a `mod.rs` is part of a circle only through something that it defines itself.
            let is_handed_on = shared == user.len() && is_reexport;
            let is_a_parents_name = shared == file.len() && item == *file;
            if file != user && !is_handed_on && !is_a_parents_name {
                let [from, to] = [user, file].map(|own| {
                    let sibling = own.get(shared).map_or("mod", String::as_str);
                    format!("{}::{sibling}", own[..shared].join("::"))
                });
                let reason = format!("{} uses {}", user.join("::"), item.join("::"));
                edges.entry(from).or_default().entry(to).or_insert(reason);
            }
        }
        let circles =
            BTreeSet::from_iter(edges.keys().filter_map(|start| way_round(&edges, start)));
        circles.into_iter().collect()
    }

    fn resolve(&self, user: &[String], written: &[String]) -> Path {
        let (first, rest) = written.split_first().unwrap();
        let start = match first.as_str() {
            "crate" => user[..1].to_vec(),
            "self" => user.to_vec(),
            "super" => return self.resolve(&user[..user.len() - 1], &after_super(rest)),
            _ => (self.find(user, first, !rest.is_empty())).unwrap_or_else(|| vec![first.clone()]),
        };
        rest.iter().enumerate().fold(start, |at, (index, name)| {
            let found = self.find(&at, name, index + 1 < rest.len());
            found.unwrap_or_else(|| [at, vec![name.clone()]].concat())
        })
    }

    /// What a name means in a module, unless it is defined there. A function may share a child's.
    fn find(&self, module: &[String], name: &str, is_module: bool) -> Option<Path> {
        let imports = &self.0.get(module)?.imports;
        let child =
            Some([module, &[name.to_owned()]].concat()).filter(|own| self.0.contains_key(own));
        if is_module && child.is_some() {
            return child;
        }
        let is_it = |(own, whence): &&(String, Path)| {
            own == name && (whence[0] != name || child.is_some() && whence.len() > 1)
        };
        let by_glob = || {
            let mut globs = imports.iter().filter(|(own, _)| own == "*" && name != "*");
            globs.find_map(|(_, whence)| {
                let is_own = |first: &String| {
                    first == "crate"
                        || first == "super"
                        || self
                            .0
                            .contains_key(&[module, std::slice::from_ref(first)].concat())
                };
                let source =
                    self.resolve(module, Some(whence).filter(|whence| is_own(&whence[0]))?);
                let inner = self.0.get(&source)?;
                let defines = inner
                    .tokens
                    .windows(2)
                    .any(|pair| ITEMS.contains(&&*pair[0]) && pair[1] == name);
                (self.find(&source, name, is_module))
                    .or_else(|| defines.then(|| [source, vec![name.to_owned()]].concat()))
            })
        };
        let imported = imports
            .iter()
            .find(is_it)
            .map(|(_, whence)| self.resolve(module, whence));
        imported.or(child.clone()).or_else(by_glob)
    }
}

const ITEMS: [&str; 7] = ["fn", "struct", "enum", "trait", "type", "const", "static"];

/// The same path as the parent would write it.
fn after_super(rest: &[String]) -> Path {
    let own = (rest.first())
        .is_none_or(|next| next != "super")
        .then(|| "self".to_owned());
    own.into_iter().chain(rest.iter().cloned()).collect()
}

/// From whom, to whom, and why.
type Edges = BTreeMap<String, BTreeMap<String, String>>;

/// The shortest way back to `start`.
fn way_round(edges: &Edges, start: &String) -> Option<String> {
    let (mut ways, mut seen) = (VecDeque::from([(start, Vec::new())]), BTreeSet::new());
    while let Some((at, reasons)) = ways.pop_front() {
        for (next, reason) in edges.get(at).into_iter().flatten() {
            let mut reasons = [&reasons[..], &[reason.as_str()]].concat();
            if next == start {
                reasons.sort();
                return Some(reasons.join(", "));
            } else if seen.insert(next) {
                ways.push_back((next, reasons));
            }
        }
    }
    None
}

impl Module {
    fn read(text: &str) -> Self {
        let tokens = tokens(text.split("#[cfg(test)]\nmod ").next().unwrap());
        let (mut module, mut at) = (Self::default(), 0);
        while at < tokens.len() {
            if tokens[at] == "use" && tokens[at + 1] != "<" {
                let is_reexport = at > 0 && ["pub", ")"].contains(&&*tokens[at - 1]);
                at = module.read_use(&tokens, at + 1, Vec::new(), is_reexport);
                continue;
            }
            let mut written = vec![tokens[at].clone()];
            while tokens.get(at + 1).is_some_and(|next| next == "::") && is_word(&tokens[at + 2]) {
                at += 2;
                written.push(tokens[at].clone());
            }
            at += 1;
            if written.len() > 1 {
                module.written.push((written, false));
            }
        }
        Self { tokens, ..module }
    }

    /// Reads one branch of a `use`, and gives the place of the token after it.
    fn read_use(
        &mut self,
        tokens: &[String],
        mut at: usize,
        mut path: Path,
        is_reexport: bool,
    ) -> usize {
        while is_word(&tokens[at]) && tokens[at] != "as" || tokens[at] == "::" {
            if tokens[at] != "::" && (tokens[at] != "self" || path.is_empty()) {
                path.push(tokens[at].clone());
            }
            at += 1;
        }
        let (name, end) = match tokens[at].as_str() {
            "{" => {
                while tokens[at] != "}" && tokens[at + 1] != "}" {
                    at = self.read_use(tokens, at + 1, path.clone(), is_reexport);
                }
                return at + if tokens[at] == "}" { 1 } else { 2 };
            }
            "*" => ("*".to_owned(), at + 1),
            "as" => (tokens[at + 1].clone(), at + 2),
            _ => (path.last().unwrap().clone(), at),
        };
        self.imports.push((name, path.clone()));
        self.written.push((path, is_reexport));
        end
    }
}

fn is_word(token: &str) -> bool {
    token.starts_with(|letter: char| letter.is_alphanumeric() || letter == '_')
}

fn tokens(mut text: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let through = |from: usize, end: &str| from + text[from..].find(end).unwrap() + end.len();
        let raw = text.strip_prefix("br").or(text.strip_prefix('r'));
        let raw = raw
            .and_then(|rest| rest.split_once('"'))
            .map(|(hashes, _)| hashes);
        let (length, is_code) = match first {
            '/' if text.starts_with("//") => (text.find('\n').unwrap_or(text.len()), false),
            '/' if text.starts_with("/*") => (through(2, "*/"), false),
            '"' => {
                let mut is_escaped = true;
                let end = text.find(|letter| {
                    let is_end = !is_escaped && letter == '"';
                    is_escaped = !is_escaped && letter == '\\';
                    is_end
                });
                (end.unwrap() + 1, false)
            }
            '\'' if text.starts_with("'\\") => (through(3, "'"), false),
            '\'' if text.chars().nth(2) == Some('\'') => (through(1, "'"), false),
            _ if let Some(hashes) = raw.filter(|own| own.bytes().all(|byte| byte == b'#')) => {
                (through(through(0, "\""), &format!("\"{hashes}")), false)
            }
            ':' if text.starts_with("::") => (2, true),
            _ if is_word(text) => {
                let end = text.find(|letter: char| !letter.is_alphanumeric() && letter != '_');
                (end.unwrap_or(text.len()), true)
            }
            _ => (first.len_utf8(), !first.is_whitespace()),
        };
        tokens.extend(is_code.then(|| text[..length].to_owned()));
        text = &text[length..];
    }
    tokens
}
