use proptest::prelude::*;
use teahouse::files::locale::Language;
use teahouse::link::Link;

use crate::common::seeded;

fn board() -> Link {
    Link::to("fifteen", Some("8 6 7/2 0 4/3 5 1".into()))
}

#[test]
fn a_link_is_written_percent_encoded() {
    let written = "#play=fifteen&code=8%206%207%2F2%200%204%2F3%205%201";
    assert_eq!(board().to_string(), written);
    assert_eq!(Link::default().to_string(), "");
}

#[test]
fn a_link_is_read_as_people_type_it_and_as_chats_pass_it_on() {
    for address in [
        "http://host/#play=fifteen&code=8%206%207%2F2%200%204%2F3%205%201",
        "https://host/a/?from=chat#code=8+6+7/2+0+4/3+5+1&play=Fifteen&utm=1",
        "#play=fifteen&code=8 6 7/2 0 4/3 5 1&lang=",
    ] {
        assert_eq!(Link::read(address), board(), "{address}");
    }
    assert_eq!(Link::read("http://host/?play=sheep"), Link::default());
    assert_eq!(Link::read("#lang=zh-CN").language, Some(Language::Chinese));
}

#[test]
fn a_link_is_found_among_a_friends_words() {
    let link = format!("http://host/{}", board());
    for text in [
        format!("来玩这局：{link}。"),
        format!("Try #1 <{link}>."),
        format!("({link}), ok?"),
    ] {
        assert_eq!(Link::within(&text), Some(board()), "{text}");
    }
    assert_eq!(Link::within("8 6 7/2 0 4/3 5 1 #3"), None);
}

#[test]
fn an_invitation_gives_its_table_and_the_folder_of_its_site() {
    for (text, site) in [
        (
            "来：http://192.168.1.5:5454/#table=ABCDEFGHJ。",
            "http://192.168.1.5:5454/",
        ),
        (
            "<HTTPS://Tea.Example/Go/index.html?from=chat#table=ABCDEFGHJ>",
            "https://tea.example/Go/",
        ),
        (
            "(tea.example:80#lang=zh&table=ABCDEFGHJ)",
            "http://tea.example:80/",
        ),
    ] {
        let link = Link::within(text).unwrap();
        assert_eq!(
            (link.site.unwrap(), link.table.unwrap()),
            (site.into(), "ABCDEFGHJ".into())
        );
    }
    assert_eq!(Link::read("#table=ABCDEFGHJ").site, None);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_code_comes_through_a_link(code in r"[^\s](.*[^\s])?") {
        let link = Link::to("sheep", Some(code));
        prop_assert_eq!(Link::within(&format!("see http://host/{link} now")), Some(link));
    }
}
