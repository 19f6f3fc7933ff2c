//! Bounded reading, and paths as Windows users write them.

use std::fs::{self, File};

use teahouse::files::reader::{Source, find_below, inner_path};
use teahouse::platform::Unreadable;
use teahouse::platform::on_disk;
use tempfile::TempDir;

use super::assert_refused;

#[test]
fn only_an_ordinary_file_within_the_limit_is_read() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("tea");
    assert_eq!(on_disk(&path).read(3), Err(Unreadable::Missing));
    fs::write(&path, "tea").unwrap();
    assert_eq!(on_disk(&path).read(3), Ok(b"tea".to_vec()));
    assert_eq!(
        on_disk(&path).read(2),
        Err(Unreadable::TooLarge { limit: 2 })
    );
    assert_eq!(on_disk(folder.path()).read(3), Err(Unreadable::Folder));

    File::create(&path).unwrap().set_len((4 << 20) + 1).unwrap();
    assert_refused(
        Source::open(&on_disk(&path)),
        &["The file is over the limit of 4 MiB"],
    );
}

#[cfg(unix)]
#[test]
fn a_pipe_is_refused_without_waiting_for_its_writer() {
    let folder = TempDir::new().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(on_disk(&pipe).read(9), Err(Unreadable::Special));
}

#[test]
fn a_path_is_found_whatever_its_slashes_and_case() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("Img")).unwrap();
    fs::write(folder.path().join("Img/Thé.PNG"), "tea").unwrap();
    let found = find_below(&on_disk(folder.path()), r".\img\THÉ.png").unwrap();
    assert_eq!(fs::read(found.key()).unwrap(), b"tea");
    assert_eq!(find_below(&on_disk(folder.path()), "img/other.png"), None);
}

#[test]
fn an_inner_path_stays_inside() {
    assert_eq!(inner_path(r".\a\..\b//c.png").as_deref(), Some("b/c.png"));
    assert_eq!(inner_path("at 12:30.png").as_deref(), Some("at 12:30.png"));
    for path in [
        "../a",
        r"a\..\..\b",
        "/a",
        r"\\server\a",
        r"C:\a",
        "C:a",
        "a/C:b",
    ] {
        assert_eq!(inner_path(path), None, "{path}");
    }
}
