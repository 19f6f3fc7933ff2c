import io
import json
import zipfile
from pathlib import Path

from phone import BOARD, PLAIN

SAMPLES = Path(__file__).parents[1] / "samples"
LEVEL = 'Fifteen(name: "饕餮", board: "1 2 3/4 0 6/7 5 8")'.encode()
NO_STORAGE = """indexedDB.open = () => { throw new DOMException("no", "SecurityError"); };"""
LOSE_GRAPHICS = """window.isOld = true; document.querySelector("canvas").getContext("webgl2")
    .getExtension("WEBGL_lose_context").loseContext()"""


def games(phone):
    saves = [data for path, data in phone.stored().items() if path.startswith("saves/")]
    return sorted(len(json.loads(save)["data"]["moves"]) for save in saves)


def test_a_stale_tab_keeps_its_own_play_and_the_others(tab):
    one = tab().open(BOARD)
    one.press("ArrowLeft")
    other = tab().open(BOARD)
    other.press("ArrowUp", "ArrowRight")
    assert other.moves("fifteen") == 3
    one.press("ArrowDown")
    assert one.becomes(lambda: games(one) == [2, 3], 10), games(one)


def test_play_goes_on_without_storage_and_through_lost_graphics(context, phone):
    context.add_init_script(NO_STORAGE)
    phone.open(BOARD).press("ArrowLeft", "ArrowUp")
    phone.page.evaluate(LOSE_GRAPHICS)
    phone.page.wait_for_function("!window.isOld && window.teahouse?.ready", polling=100)
    phone.press("ArrowRight")
    assert phone.moves("fifteen") == 3


def test_a_dropped_level_is_played_and_kept_and_its_name_fetches_the_whole_font(phone, site):
    phone.open("#lang=zh")
    assert not site.has_sent("whole-font")
    phone.drop({"mine.ron": LEVEL})
    assert phone.becomes(lambda: phone.save("fifteen"))
    assert phone.stored()["levels/mine.ron"] == LEVEL
    assert phone.becomes(lambda: site.has_sent("whole-font"))


def test_a_dropped_pack_is_kept_and_worn_again(phone):
    icon = (SAMPLES.parents[1] / "web/icon-192.png").read_bytes()
    with zipfile.ZipFile(pack := io.BytesIO(), "w") as zipped:
        zipped.writestr("pot.png", icon)
    phone.open().drop({"pots.zip": pack.getvalue()})
    assert phone.becomes(lambda: b'"pots"' in phone.stored().get("settings.ron", b""))
    assert phone.reload().stored()["packs/pots/pot.png"] == icon


def test_a_desktops_export_is_imported(phone):
    phone.open().drop({"export.zip": (SAMPLES / "export/v1.zip").read_bytes()})
    assert phone.becomes(lambda: len(phone.page.evaluate("teahouse.saves()")) == 3)


def test_the_first_layout_of_the_database_still_opens(phone, site):
    sample = json.loads((SAMPLES / "browser/v1.json").read_text())
    phone.page.goto(site.url(PLAIN) + "service-worker.js")
    phone.page.evaluate(
        """({ name, version, revision, files }) => new Promise((go) => {
            const opening = indexedDB.open(name, version);
            opening.onupgradeneeded = () => {
                const rows = opening.result.createObjectStore("files", { keyPath: "path" });
                rows.createIndex("revision", "revision");
                for (const { text, ...row } of files)
                    rows.put({ ...row, bytes: new TextEncoder().encode(text) });
                opening.result.createObjectStore("facts").put(revision, "revision");
            };
            opening.onsuccess = () => go(opening.result.close());
        })""",
        sample,
    )
    phone.open("#play=fifteen").press("ArrowRight")
    assert phone.moves("fifteen") == 3
