## The bar

editor-new = New
editor-open = Open
editor-own-levels = Levels
editor-save = Save
editor-play = Play
editor-no-file = Not saved yet
editor-file-changed = Unsaved changes: { $file }

## Tools

editor-brush =
    { $pointing ->
        [finger] Brush
       *[mouse] Brush (B)
    }
editor-brush-tip =
    { $pointing ->
        [finger] Tap or drag to lay tiles. Two fingers move and zoom.
       *[mouse] Click or drag to lay tiles. The right button erases.
    }
editor-eraser =
    { $pointing ->
        [finger] Eraser
       *[mouse] Eraser (E)
    }
editor-eraser-tip =
    { $pointing ->
        [finger] Tap or sweep over tiles of this layer to remove them.
       *[mouse] Click or drag over tiles of this layer to remove them.
    }
editor-rectangle =
    { $pointing ->
        [finger] Rectangle
       *[mouse] Rectangle (R)
    }
editor-rectangle-tip = Drag from corner to corner to fill a rectangle.
editor-select =
    { $pointing ->
        [finger] Select and move
       *[mouse] Select and move (S)
    }
editor-select-tip = Drag around tiles to select them, then drag one to move them.
editor-pin =
    { $pointing ->
        [finger] Fix a kind
       *[mouse] Fix a kind (K)
    }
editor-pin-tip =
    { $pointing ->
        [finger] Choose a picture below and tap tiles. Tap again to free one.
       *[mouse] Choose a picture below and click tiles. Click again to free one.
    }
editor-flip =
    { $pointing ->
        [finger] Face down
       *[mouse] Face down (F)
    }
editor-flip-tip =
    { $pointing ->
        [finger] Tap tiles to keep them face down until they are uncovered.
       *[mouse] Click tiles to keep them face down until they are uncovered.
    }
editor-hand =
    { $pointing ->
        [finger] Move the view
       *[mouse] Move the view (V)
    }
editor-hand-tip =
    { $pointing ->
        [finger] Drag to move the view. Pinch to zoom.
       *[mouse] Drag to move the view. The wheel zooms.
    }
editor-mirror-x =
    { $pointing ->
        [finger] Mirror left and right
       *[mouse] Mirror left and right (X)
    }
editor-mirror-y =
    { $pointing ->
        [finger] Mirror top and bottom
       *[mouse] Mirror top and bottom (Y)
    }
editor-guides = Grid, mirrors and zoom
editor-mirror = Mirror
editor-zoom = Zoom
editor-grid = Grid
editor-whole = Whole
editor-half = Half
editor-eighth = Eighth
editor-delete = Remove the selected tiles
editor-zoom-in = Zoom in
editor-zoom-out = Zoom out
editor-zoom-fit = Show the whole level

## Layers

editor-layers = Layers
editor-layer = Layer { $number } ({ $count })
editor-layer-add = Add
editor-layer-new = Add a layer
editor-layer-duplicate = Duplicate the layer
editor-layer-raise = Raise the layer
editor-layer-lower = Lower the layer
editor-layer-remove = Remove the layer
editor-layer-hide = Hide while editing
editor-layer-show = Show
editor-shift = Shift
editor-shift-left = Shift left
editor-shift-right = Shift right
editor-shift-up = Shift up
editor-shift-down = Shift down

## Settings

editor-settings = Settings
editor-name = Name of the level
editor-author = Author
editor-description = A line about the level
bench-title = { $game } · level
bench-other-games = Other games
bench-other-games-text = Lay out an endgame, or make a picture puzzle. Your drawing waits here.
bench-pack = Played with, and exported in
bench-any-pack = No pack
bench-place = Place in its campaign
bench-copy = Copy
bench-delete = Delete
bench-done = Done
bench-saved = { $name } is saved.
bench-deleted = { $name } is deleted.
bench-not-saved = The level is unfinished, or could not be written.
changes-undo = Undo the last change
changes-undone = The change is undone.
changes-too-late = The file has changed again since, so it stays as it is.
changes-failed = That could not be written: { $cause }
doudizhu-bench-how = Choose a player, and deal to them from the deck. A card in a hand goes back when you press it.
doudizhu-bench-seat =
    { $seat ->
        [0] Landlord
       *[other] Farmer { $seat }
    }
doudizhu-bench-clear = Take all cards back
doudizhu-bench-unfinished = The landlord and one farmer need cards.
doudizhu-bench-solving = Solving…
doudizhu-bench-won = The landlord can win, whatever the farmers do.
doudizhu-bench-unknown = Too many cards to solve. It can be played all the same.
fifteen-bench-crop = Move and zoom
fifteen-bench-walk = { $steps } steps
fifteen-bench-fully = Fully
fifteen-bench-as-written = As it was
editor-kinds = Kinds
editor-tray = Tray slots
editor-set-aside = Set-asides
editor-undo = Undos
editor-shuffle = Shuffles

## The verdict

editor-count = { $count ->
        [one] 1 tile
       *[other] { $count } tiles
    }
editor-empty =
    { $pointing ->
        [finger] Tap the board to lay the first.
       *[mouse] Click the board to lay the first.
    }
editor-triples = A multiple of 3
editor-not-triples = Add { $add } or remove { $remove } to make a multiple of 3
editor-show-problem = Go to the tile
editor-rate = Simulated win rate: { $percent }%
editor-rate-pending = Simulating games…
editor-rate-none = No win rate yet
editor-verdict = Problems and win rate
editor-short-add = { $tiles } · add { $add }
editor-short-rate = { $tiles } · wins { $percent }%

## Opening and saving

editor-copy-name = { $name } (copy)
editor-unnamed = Untitled
editor-recovered = Your unsaved work is back.
editor-unsaved-title = Unsaved changes
editor-unsaved-text = “{ $name }” has changes that are not saved as a level. What should become of them?
editor-discard = Discard
editor-keep-editing = Keep editing
editor-keep-draft = Keep as a draft
editor-drafts = Drafts
editor-draft-note = Draft · tiles: { $count }
editor-saved = Saved as { $file }.
editor-saved-unfinished = Saved as { $file }. It cannot be played until its problems are mended.
editor-not-saved = Cannot save { $file }: { $cause }
editor-save-copy = Save as a copy
editor-replace-title = Replace the file?
editor-replace-other = There is already a file of this name. Replacing it loses what it holds.
editor-replace-changed = The file has been changed since it was opened here. Replacing it loses those changes, and any comments in it.
editor-replace-comments = The file has comments, which the editor cannot keep. Replacing it loses them.
editor-replace-renamed = The file holds the level under its earlier name. Replacing it loses that level, and any comments in it.
editor-replace-text =
    { $loss }
    { $file }
editor-replace = Replace

## Help

editor-help-draw = Drawing
editor-help-draw-text =
    Lay tiles, add a layer, and lay more on top. The tools work on the bright layer; those below are dimmed, and those above are outlines. A level needs a multiple of 3 tiles. { $pointing ->
        [finger] One finger uses the tool, and two move the view and zoom.
       *[mouse] The right button erases, the middle button moves the view, and the wheel zooms.
    }
editor-help-rate = The win rate
editor-help-rate-text = A simulated player, who sees only what you would see and uses no prop, plays several deals of the level. More kinds, more layers, a smaller tray and a higher difficulty make it lose more often.
editor-help-save = Saving
editor-help-save-text = A new level is saved among your own, and appears in Sheep's list. Built-in levels and other programs' files are saved as copies. Unsaved work is kept for you, even after a crash.
editor-help-settings = The level's name and settings
editor-key-play = Play the level, and come back
editor-key-tools = Brush, eraser, rectangle, select
editor-key-more-tools = Fix a kind (again for the next), face down, move the view
editor-key-cursor = Move the cursor
editor-key-use = Use the tool; begin and end a rectangle, a selection or a move
editor-key-shift = Shift the selection, or else the layer
editor-key-grid = Next grid, mirror left and right, mirror top and bottom
editor-key-add = Add a layer, duplicate the layer
editor-key-layer = Go to the layer below, above
editor-key-zoom = Zoom in, zoom out, show the whole level
editor-key-files = New, open, save
