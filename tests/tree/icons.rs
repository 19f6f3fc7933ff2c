use std::collections::BTreeSet;

use crate::texts_below;

#[test]
fn every_icon_and_figure_has_its_file_and_is_used() {
    let sources = texts_below("src/app");
    let (_, names) = (sources.iter().find(|(file, _)| file == "packs/icons.rs")).unwrap();
    let (icons, figures) = names.split_once("Figure {").unwrap();
    for (kind, folder, list) in [("Icon", "icons", icons), ("Figure", "figures", figures)] {
        let mut named = BTreeSet::new();
        for (variant, stem) in list
            .lines()
            .filter_map(|line| line.trim().split_once(" = \""))
        {
            let path = format!("{kind}::{variant}");
            let is_apart = |letter: char| !letter.is_alphanumeric() && letter != ':';
            let is_in = |text: &str| text.split(is_apart).any(|word| word == path);
            assert!(
                sources.iter().any(|(_, text)| is_in(text)),
                "{path} is unused"
            );
            named.insert(stem.replace("\",", ".png"));
        }
        let files = texts_below(&format!("assets/interface/{folder}"));
        assert_eq!(named, files.into_iter().map(|(name, _)| name).collect());
    }
}
