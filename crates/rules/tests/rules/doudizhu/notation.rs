//! Reading cards, endgames and share codes.

use rules::doudizhu::{CardsError, Code, Endgame, EndgameError, Hand, Rank};

#[test]
fn cards_are_read_as_people_type_them() {
    for (written, meant) in [
        ("a, 10 k,q  J r", "TJQKAR"),
        ("1010", "TT"),
        ("１０、ｊ，Ｑ\u{3000}\u{200b}", "TJQ"),
        ("大王 小王", "BR"),
        ("3大鬼2小鬼", "32BR"),
        ("王炸", "BR"),
        ("Red Joker, small joker", "BR"),
        ("['3', \"10\", A]", "3TA"),
        ("333+44", "33344"),
        ("3d 3S 10h B", "33TB"),
        ("♠3 ♥\u{fe0f}3 10♦", "33T"),
        ("JB", "JB"),
        ("R J B", "JBR"),
        ("RJ53", "35JR"),
    ] {
        let read = written.parse::<Hand>().map(|hand| hand.to_string());
        assert_eq!(read.as_deref(), Ok(meant), "{written}");
    }
}

#[test]
fn each_mistake_in_cards_is_named() {
    let joker_or_jack = |word: &str| CardsError::JokerOrJack(word.into());
    for (written, fault) in [
        ("11", CardsError::NoSuchRank('1')),
        ("3三", CardsError::NoSuchRank('三')),
        ("3-7", CardsError::NoSuchRank('-')),
        ("X D", CardsError::NoSuchRank('X')),
        ("2D", CardsError::NoSuchRank('D')),
        ("王", CardsError::NoSuchRank('王')),
        (
            "33333",
            CardsError::TooMany(Rank::from_letter('3').unwrap()),
        ),
        ("BB", CardsError::TooMany(Rank::SMALL_JOKER)),
        ("BJ RJ 3", joker_or_jack("BJ")),
        ("3,rj", joker_or_jack("rj")),
        ("34BJRJ", joker_or_jack("34BJRJ")),
        ("33 VS 44", CardsError::NoSlash("vs")),
        ("33|44", CardsError::NoSlash("|")),
        (&" ".repeat(70_000), CardsError::TooLong),
    ] {
        assert_eq!(written.parse::<Hand>(), Err(fault));
    }
    let slashes = "/".repeat(70_000).parse::<Endgame>();
    assert_eq!(slashes, Err(EndgameError::TooLong));
}

#[test]
fn a_code_is_read_in_any_spelling_and_written_in_one() {
    for (written, meant) in [
        (" ４２\n", "42"),
        ("3345", "3345"),
        ("42 no-shuffle", "42 no-shuffle"),
        ("`42\u{3000}No Shuffle`", "42 no-shuffle"),
        ("7 WILD", "7 wild"),
        ("7 wild no-shuffle", "7 no-shuffle wild"),
        ("３４ＡＡ２／ＱＱＫ", "34AA2/QQK"),
        ("2aa43\r\n\r\nk q q\r\n", "34AA2/QQK"),
        ("大王 小王 3 / 4444", "3BR/4444"),
    ] {
        let read = written.parse::<Code>().map(|code| code.to_string());
        assert_eq!(read.as_deref(), Ok(meant), "{written}");
    }
    let (seed, no_shuffle, wild_cards) = (u64::MAX, true, true);
    let code = Code::Seed {
        seed,
        no_shuffle,
        wild_cards,
    };
    assert_eq!(code.to_string().parse(), Ok(code));
}

#[test]
fn a_faulty_code_names_its_cause() {
    for (written, cause) in [
        ("", "doudizhu-not-a-code"),
        ("42 shuffle", "doudizhu-not-a-code"),
        ("34AA2 vs QQK", "doudizhu-not-a-code"),
        ("18446744073709551616", "text-seed-too-large"),
        ("BJ RJ 3/4444", "doudizhu-in-hand"),
        ("3/4/5/6", "doudizhu-hand-count"),
        (&"3".repeat(70_000), "text-too-long"),
    ] {
        assert_eq!(written.parse::<Code>().unwrap_err().id, cause);
    }
}
