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
