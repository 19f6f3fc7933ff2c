"""A set of pictures and levels, handed over as a zip or as loose files."""

import io
import zipfile

SVG = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><text y="8">%s</text></svg>"""
FILES = {
    "a.svg": SVG % b"a",
    "b.svg": SVG % b"b",
    "1.ron": b'Fifteen(board: "1 2/0 3", picture: "b.svg")',
    "2.ron": b'Fifteen(board: "0 1/3 2")',
}


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def test_loose_files_and_a_zip_with_svg_become_packs_that_outlast_a_reload(tab):
    phone = tab().open()
    phone.drop(FILES)
    assert phone.becomes(lambda: "packs/My pack/b.svg" in phone.stored())
    phone.drop({"farm.zip": zipped(FILES)})
    assert phone.becomes(lambda: b'"farm"' in phone.stored().get("settings.ron", b""))
    assert b'"a.svg"' in phone.stored()["packs/farm/pack.ron"]

    phone.open("#play=sheep").press("h", "Enter")
    assert phone.becomes(lambda: phone.moves("sheep") == 1 or phone.press("h", "Enter"))
    assert phone.errors == []
