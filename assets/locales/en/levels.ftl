levels-no-level = This is no level. A level starts with `Sheep(`, `Fifteen(` or `Doudizhu(`, or is a map of the original Sheep game or a layout of KMahjongg, Kyodai or GNOME Mahjongg.
levels-misspelt-game = There is no game `{ $found }`. Did you mean `{ $meant }`?
levels-other-game = This is a `{ $game }` level, where a `{ $wanted }` level is needed.

levels-row-character = `{ $found }` has no meaning in a row. Write `#` for a tile, `.` for none, or a letter from `a` to `p` for a fixed kind.
levels-off-grid = Positions go in steps of 1/8 of a tile, and { $found } falls between two. Write { $below } or { $above }.
levels-other-tile = The other is on line { $line }. Move one of them, or put it in another layer.
levels-too-many-layers = The level is over the limit of { $limit } layers.

levels-map-layer = A map's layers are named by their numbers, and { $found } is none.
levels-map-layer-twice = Layer { $layer } is given more than once.
levels-map-key = This tile has `{ $found }` and no `{ $name }`. Rename the key, or add `{ $name }`.
levels-map-other-layer = This `layerNum` disagrees with the layer that the tile is listed in.
levels-map-kinds = The map has { $count } kinds, over the limit of { $limit } kinds.
levels-layout-version = Only versions 1.0 and 1.1 of KMahjongg's layouts can be read.
levels-layout-size = `{ $found }` is no size. Write the width, height and number of layers like `w32`, `h16` and `d5`.
levels-layout-no-height = The layout does not say how many rows a layer has. Add a line such as `h16` below this one.
levels-layout-cell = `{ $found }` has no meaning in a layout. Draw a tile as `12` above `43`, and an empty cell as `.`.
levels-layout-wide-row = This row is wider than the layout's { $width } cells.
levels-layout-rows = The layout's size calls for { $expected } rows in all, and the file has { $rows }.
levels-map-number = A whole number is expected here, not `{ $found }`.
levels-map-position = `{ $found }` is no position. Write a number of tiles, such as 2.5, within the limit of 10,000.
levels-broken-xml = The XML is broken or cut short from here on.
levels-kyodai-length = The third line of a Kyodai layout has 3,400 digits, and this one has { $count }.
levels-kyodai-cell = `{ $found }` has no meaning in a Kyodai layout. Write 1 for a tile and 0 for none.
levels-no-such-part = The file has no layout of this number: it has { $count }.
levels-more-parts = This is the first of { $count } layouts. The next is `{ $file }#2`.
levels-trim-advice = Open it in the window, or use `teahouse sheep import --trim`, to take one or two top tiles off.
levels-trim-offer = This layout has { $count } tiles, and Sheep needs a multiple of 3. Take { $over } off the top, in a copy among your levels?

levels-size-pair = A size is two numbers, columns and then rows, such as `(5, 4)`.
levels-board-and-walk = A fixed `board` is not scrambled. Remove either `walk` or `board`.
levels-board-and-size = This board is { $size }, which differs from `size`. A fixed `board` needs no `size`.
levels-board-solved = This board is already solved. Slide some tiles, or give a `size` instead.
levels-picture = The picture `{ $path }` cannot be used. { $cause }
levels-picture-missing = There is no such file beside the level.
levels-picture-outside = Put it in the level's folder or below, and give its path from there.

levels-code-names-file = This code names a file on somebody's computer. Ask them to copy a fresh code, which carries the level itself.
levels-code-cut-off = This code is cut off or damaged. Copy it again, up to the end of its last number.
levels-code-newer = This code comes from a newer Teahouse. Upgrade to play it.
levels-code-unusable = The level in this code cannot be played. { $cause }

levels-passed = { $path }: OK
levels-failed =
    { $path }: { $count ->
        [one] 1 problem
       *[other] { $count } problems
    }
levels-warning = warning: { $problem }
levels-nothing-to-check = The folder holds no level and no pack.
levels-landlord-loses = The landlord cannot win this endgame against the best defence.
levels-no-win-found = A short search found no way to win this level without props. Try fixing fewer kinds, or a larger tray.
