"""The storage's own script against the real IndexedDB, with no game round it."""

import pytest
from phone import SECURE

SET_UP = """async (script) => {
    const { Shelf } = await import(script);
    window.errors = [];
    window.shelf = () => new Shelf("test", (error) => errors.push(error.name));
    window.put = (it, path, text) => it.files.write(path, new TextEncoder().encode(text));
    window.text = (it, path) => new TextDecoder().decode(it.files.read(path));
    window.stored = async () => {
        const it = shelf();
        await it.turn();
        return Object.fromEntries(it.files.paths().map((path) => [path, text(it, path)]));
    };
    window.refuses = () => false;
    const store = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (row, ...rest) {
        if (row.path && refuses(row.path)) throw new DOMException("full", "QuotaExceededError");
        return store.call(this, row, ...rest);
    };
    [window.one, window.other] = [shelf(), shelf()];
}"""


@pytest.fixture
def run(context, site):
    page = context.new_page()
    page.goto(site.url(SECURE) + "service-worker.js")
    page.evaluate(SET_UP, f"./{site.build()}/shelf.js")
    return lambda body: page.evaluate(f"async () => {{ {body} }}")


def test_two_tabs_that_change_one_file_at_once_lose_no_change(run):
    count = run("""
        const add = (it) => it.turn(() => put(it, "a/n", Number(text(it, "a/n")) + 1));
        await Promise.all(Array.from({ length: 60 }, (_, n) => add(n % 3 ? one : other)));
        return stored();""")
    assert count == {"a/n": "60"}


def test_a_folder_is_moved_and_removed_whole_for_the_other_tab_too(run):
    seen = run("""
        await one.turn(() => ["a/x/1", "a/x/y/2", "a/xy"].forEach((path) => put(one, path, path)));
        await other.turn(() => other.files.rename("a/x", "b/z"));
        await one.turn();
        const moved = [one.files.list("a"), one.files.list("b/z").sort(), text(one, "b/z/y/2")];
        await one.turn(() => one.files.remove("b"));
        await other.turn();
        return [moved, other.files.isFolder("b"), await stored()];""")
    assert seen == [[["xy"], ["1", "y"], "a/x/y/2"], False, {"a/xy": "a/xy"}]


def test_what_has_no_room_holds_up_no_save_and_is_stored_when_there_is(run):
    while_full, errors, later = run("""
        refuses = (path) => path === "pack/2";
        await one.turn(() => ["pack/1", "pack/2"].forEach((path) => put(one, path, "big")));
        await one.turn(() => put(one, "a/save", "move"));
        const whileFull = await stored();
        refuses = () => false;
        while (!(await stored())["pack/1"]) await new Promise((go) => setTimeout(go, 200));
        return [whileFull, errors, await stored()];""")
    assert while_full == {"a/save": "move"}
    assert errors == ["QuotaExceededError"]
    assert later == {"a/save": "move", "pack/1": "big", "pack/2": "big"}


def test_a_refused_change_is_kept_beside_the_other_tabs(run):
    files = run("""
        refuses = () => true;
        await one.turn(() => put(one, "a/save.json", "ours"));
        refuses = () => false;
        await other.turn(() => put(other, "a/save.json", "theirs"));
        await one.turn();
        return stored();""")
    assert files == {"a/save.json": "theirs", "a/save-2.json": "ours"}


def test_an_open_game_outlives_the_clearing_of_the_browsers_data(run):
    files = run("""
        await one.turn(() => put(one, "a/1", "kept"));
        await new Promise((go) => (indexedDB.deleteDatabase("test").onsuccess = go));
        await one.turn(() => put(one, "a/2", "new"));
        return stored();""")
    assert files == {"a/1": "kept", "a/2": "new"}
