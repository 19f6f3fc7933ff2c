//! What plain HTTP gets.

use std::fs;
use std::io::{Read, Write};

use server::Server;
use tempfile::TempDir;

use crate::client::House;

fn get(house: &House, path: &str) -> (u16, String) {
    let (mut stream, mut answer) = (house.stream(), String::new());
    write!(
        stream,
        "GET {path} HTTP/1.1\r\nHost: teahouse.test\r\nConnection: close\r\n\r\n"
    )
    .unwrap();
    stream.read_to_string(&mut answer).unwrap();
    let (head, body) = answer.split_once("\r\n\r\n").unwrap();
    (head[9..12].parse().unwrap(), body.to_owned())
}

#[test]
fn the_site_is_served_and_nothing_beside_it() {
    let folder = TempDir::new().unwrap();
    let site = folder.path().join("site");
    fs::create_dir_all(site.join("build")).unwrap();
    for (file, text) in [
        ("index.html", "page"),
        ("build/猫 1.js", "script"),
        (".hidden", "secret"),
        ("../outside", "secret"),
    ] {
        fs::write(site.join(file), text).unwrap();
    }
    #[cfg(unix)]
    for (link, target) in [
        ("file", "../outside"),
        ("folder", ".."),
        ("build/index.html", "../../outside"),
    ] {
        std::os::unix::fs::symlink(target, site.join(link)).unwrap();
    }
    let house = House::with(|config| config.site = Some(site));
    assert_eq!(get(&house, "/?from=chat"), (200, "page".into()));
    assert_eq!(
        get(&house, "/build/%E7%8C%AB%201.js"),
        (200, "script".into())
    );
    assert_eq!(get(&house, "/health").0, 200);
    let absolute = format!("/{}", folder.path().join("outside").display());
    for path in [
        "/../outside",
        "/%2e%2e/outside",
        "/..%2foutside",
        "/.hidden",
        "/%2ehidden",
        "/file",
        "/folder/outside",
        "/build/",
        "/%00",
        &absolute,
    ] {
        assert_eq!(get(&house, path), (404, String::new()), "{path}");
    }
}

#[test]
fn without_a_site_it_says_how_to_add_one_and_a_wrong_folder_is_refused() {
    let mut house = House::new();
    assert_eq!(get(&house, "/"), (200, "server-no-site".into()));
    assert_eq!(get(&house, "/tables.sqlite").0, 404);
    house.stop();
    house.config.site = Some(house.folder.path().into());
    assert_eq!(
        Server::start(house.config).err().unwrap().id,
        "server-not-a-site"
    );
}
