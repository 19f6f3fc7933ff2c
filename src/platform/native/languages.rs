//! The languages that the system asks for.

/// Language tags, the most wanted first, chosen as gettext chooses them.
pub fn system_languages() -> Vec<String> {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(variable);
    let is_translated = |tag: &&str| !matches!(tag.split('.').next(), Some("C" | "POSIX"));
    match locale {
        Some(locale) if is_translated(&locale.as_str()) => {
            let tags = variable("LANGUAGE").unwrap_or(locale);
            tags.split(':')
                .take_while(is_translated)
                .map(String::from)
                .collect()
        }
        // These keep the choice in their settings, not in the environment.
        None if cfg!(any(windows, target_os = "macos")) => sys_locale::get_locales().collect(),
        _ => Vec::new(),
    }
}
