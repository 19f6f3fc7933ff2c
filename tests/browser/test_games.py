"""Each game by touch alone, to its end, with a reload on the way. Points are those of 390×844."""

import json
import os
import subprocess

import pytest
from phone import BOARD, SECURE, link

TOWER = b'Sheep(kinds: 1, layers: [(rows: ["#"]), (rows: ["#"]), (rows: ["#"])])'
TOP_OF_THE_TOWER = 195, 390
MIDDLE_CARD, PLAY = (195, 690), (319, 548)
LEVELS_CARD, SAVE = (364, 770), (322, 22)
SETTINGS, EXPORT, IMPORT = (310, 35), (252, 384), (335, 384)


def is_won(phone, game):
    return phone.becomes(lambda: phone.save(game)["outcome"] == "won")


def desktop(*arguments, home):
    command = [os.environ["TEAHOUSE_PROGRAM"], *arguments, "--json"]
    return json.loads(subprocess.check_output(command, env={"TEAHOUSE_HOME": home}))


def test_fifteen_takes_a_swipe_and_a_tap(phone):
    board = link("fifteen", "1 2 3/4 5 6/0 7 8")
    phone.open(board).swipe((300, 600), (250, 600), (200, 600))
    assert phone.moves("fifteen") == 1
    phone.open(board).tap(310, 705)
    assert is_won(phone, "fifteen")


def test_sheep_takes_every_instant_tap(phone):
    phone.open().drop({"tower.ron": TOWER})
    assert phone.becomes(lambda: phone.save("sheep"))
    phone.frames()
    phone.tap(*TOP_OF_THE_TOWER)
    assert phone.moves("sheep") == 1
    phone.reload()
    for _ in range(2):
        phone.page.touchscreen.tap(*TOP_OF_THE_TOWER)
    assert is_won(phone, "sheep")


def test_doudizhu_is_played_against_a_computer_in_a_worker(phone):
    phone.open(link("doudizhu", "A2/34"))
    for moves in 2, 3:
        phone.tap(*MIDDLE_CARD)
        phone.tap(*PLAY)
        assert phone.becomes(lambda moves=moves: phone.moves("doudizhu") == moves)
        if moves == 2:
            phone.reload()
    assert is_won(phone, "doudizhu")


def test_a_level_is_drawn_named_by_an_input_method_and_saved(phone):
    phone.open("#edit=sheep").swipe((85, 345), (130, 345), (175, 345))
    phone.tap(*LEVELS_CARD)
    name = phone.page.locator("main input").first.bounding_box()
    phone.tap(name["x"] + 50, name["y"] + 20)
    composing = {"text": "ta", "selectionStart": 2, "selectionEnd": 2}
    phone.devtools.send("Input.imeSetComposition", composing)
    phone.page.keyboard.insert_text("塔")
    phone.frames()
    phone.tap(*SAVE)
    level = phone.becomes(lambda: phone.stored().get("levels/塔.ron")).decode()
    assert 'name: "塔"' in level and '["###"]' in level

    phone.page.locator("main input").last.fill("Ann")
    phone.press("Control+s")
    assert phone.becomes(lambda: b'author: "Ann"' in phone.stored()["levels/塔.ron"], 20)
    phone.reload().tap(*LEVELS_CARD)
    assert phone.page.locator("main input").first.input_value() == "塔"


def test_a_seed_deals_what_it_deals_on_the_desktop(phone, tmp_path):
    seed = str(2**64 - 59)

    def dealt(game, code):
        phone.page.evaluate("(link) => (location.hash = link)", link(game, code))
        assert phone.becomes(lambda: phone.save(game))
        (save,) = (
            data for path, data in phone.stored().items() if path.startswith(f"saves/{game}")
        )
        return json.loads(save)["data"]["setup"]

    def on_the_desktop(*command):
        return desktop(*command, "--seed", seed, home=tmp_path)

    phone.open()
    assert (
        dealt("fifteen", f"7x5 {seed}")
        == on_the_desktop("fifteen", "scramble", "--size=7x5")["board"]
    )
    sheep = on_the_desktop("sheep", "deal", "assets/levels/sheep/32-sheep.ron", "--difficulty=hard")
    assert dealt("sheep", f"built-in:sheep/32-sheep hard {seed}")["tiles"] == sheep["tiles"]
    deck = dealt("doudizhu", seed)["deal"]["deck"].split()
    hands = on_the_desktop("doudizhu", "deal")["hands"]
    assert [set(deck[seat:51:3]) for seat in range(3)] == list(map(set, hands))


@pytest.fixture
def exported(phone, tmp_path):
    phone.open(BOARD).press("ArrowLeft", "ArrowUp")
    assert phone.moves("fifteen") == 2
    phone.open().tap(*SETTINGS)
    with phone.page.expect_download() as download:
        phone.becomes(lambda: phone.tap(*EXPORT) or download.is_done())
    download.value.save_as(tmp_path / "export.zip")
    return tmp_path / "export.zip"


def test_an_export_opens_on_the_desktop_and_at_another_address(exported, tab, tmp_path):
    home = tmp_path / "home"
    subprocess.run(
        [os.environ["TEAHOUSE_PROGRAM"], "import", exported],
        env={"TEAHOUSE_HOME": home},
        check=True,
    )
    assert desktop("saves", home=home)["moves"] == 2

    other = tab(SECURE).open()
    other.tap(*SETTINGS)
    with other.page.expect_file_chooser() as picker:
        other.becomes(lambda: other.tap(*IMPORT) or picker.is_done())
    picker.value.set_files(exported)
    assert other.becomes(lambda: other.moves("fifteen") == 2)
