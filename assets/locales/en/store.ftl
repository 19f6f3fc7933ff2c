store-cannot-write = Nothing can be saved in { $folder }: { $cause }. You can play on, and your games are kept until you quit.
store-unreadable = { $file } cannot be read, and is left as it is: { $cause }
store-damaged = { $file } is damaged.
store-newer = { $file } is from a newer version of Teahouse, and is left as it is. This version keeps its own file beside it.
store-restored = A file was damaged, so its last good copy is used. The damaged one is kept as { $file }.
store-salvaged = The record of finished games was damaged. Every game that could be read is back, and the damaged file is kept as { $file }.
store-set-aside = A file was damaged and had no good copy, so it starts afresh. The damaged one is kept as { $file }.
store-diverged = This game was also played on in another window. Both are kept, and this one sets no record.
store-settings-mistake = A setting has a mistake, and its default is used until you mend it. { $reason }
store-with-reason =
    { $notice }
    { $reason }

store-settings-pair = Two numbers are expected here, the width and the height, as in `(4, 4)`.
store-settings-heading =
    Teahouse's settings. Edit them while the window is closed; a field that is left out has its default.
    The window changes only the value of a setting that you change in it.
store-settings-choices = One of: { $choices }
store-settings-percent = Per cent, from { $least } to { $most }
store-settings-pack = A name from `teahouse pack list` in quotation marks, or None for the default
store-settings-window-size = (width, height), or None
store-settings-tips = Empty this list to be shown the tips again
store-settings-board-size = (columns, rows), each from 2 to 20

store-listed =
    { $game }: { $outcome ->
        [won] won in
        [lost] lost after
       *[playing] under way after
    } { $moves ->
        [one] one move
       *[other] { $moves } moves
    }
store-listed-with-id = { $line } ({ $id })
store-none = There is no saved game.

store-exported = Your games, records, levels, packs and settings are in { $file }.
store-export-in-the-way = { $file } is there already, and is not an earlier export. Choose another name.
store-export-not-written = { $file } cannot be written: { $cause }
store-export-unreadable = Nothing was exported, since { $file } cannot be read: { $cause }
store-export-failed = Nothing was exported: { $cause }
store-export-too-large = An export may hold { $limit } MiB in { $files } files, and this is more. Leave out a large pack, and move it by itself.
store-import-refused = Nothing was imported from { $file }. { $cause }
store-import-no-export = It is not a file that Teahouse exported.
store-import-cut-short = It is damaged or cut short. Copy it again.
store-import-damaged = Its entry `{ $entry }` is damaged, or has no place in an export.
store-import-outside = Its entry `{ $entry }` leads outside Teahouse's folder.
store-import-newer = It is from a newer version of Teahouse. Update this one first.
store-import-stopped = The import stopped part of the way: { $cause }. Nothing is lost, and importing the file again completes it.
store-imported-nothing = Everything in this file is here already.
store-imported = Imported { $list }.
store-imported-with-twins =
    Imported { $list }. Of these, { $count ->
        [one] one differs from yours and is
       *[other] { $count } differ from yours and are
    } kept as well.
store-imported-and = { $list }, { $part }
store-imported-saves =
    { $count ->
        [one] one unfinished game
       *[other] { $count } unfinished games
    }
store-imported-records =
    { $count ->
        [one] one result
       *[other] { $count } results
    }
store-imported-levels =
    { $count ->
        [one] one level
       *[other] { $count } levels
    }
store-imported-packs =
    { $count ->
        [one] one pack
       *[other] { $count } packs
    }
store-imported-drafts =
    { $count ->
        [one] one draft
       *[other] { $count } drafts
    }
store-imported-settings =
    { $count ->
        [one] one setting
       *[other] { $count } settings
    }
