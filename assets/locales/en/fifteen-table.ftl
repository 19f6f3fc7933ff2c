fifteen-table-title = Fifteen
fifteen-table-tagline = Slide the tiles into order, with numbers or your own photo.
fifteen-table-levels = Puzzles
fifteen-table-status =
    { $moves ->
        [one] { $width }×{ $height } · 1 move
       *[other] { $width }×{ $height } · { $moves } moves
    }
fifteen-table-set-board = { $size } puzzle
fifteen-table-with-picture = { $size } picture
fifteen-table-dnf = DNF
fifteen-table-not-in-line = Only tiles in the gap's row or column can slide.
fifteen-table-already-solved = That board is solved already.
fifteen-table-picture-gone = The picture cannot be read, so the tiles show numbers.

fifteen-table-pace = Moves/s
fifteen-table-average = ao{ $count }
fifteen-table-fewest-moves = Fewest moves
fifteen-table-minutes =
    { $count ->
        [0] Under 1 min
       *[other] Over { $count } min
    }
fifteen-table-building = Preparing the solver, just this once…
fifteen-table-hint-best =
    { $count ->
        [one] One move solves it.
       *[other] The best way from here takes { $count } moves.
    }
fifteen-table-hint-short = This way takes { $count } moves. It is not proved best.

fifteen-table-solved = Solved!
fifteen-table-took-searching = Your moves: { $moves }. Looking for the best solution…
fifteen-table-took-best = You took { $moves } moves; the best is { $best }.
fifteen-table-took-short = You took { $moves } moves; it can be done in { $best }.
fifteen-table-took-fewest =
    { $moves ->
        [one] You took 1 move, the fewest possible.
       *[other] You took { $moves } moves, the fewest possible.
    }
fifteen-table-took-unbeaten = You took { $moves } moves, and the solver found no shorter way.
fifteen-table-watch-best = Watch the shorter solution

fifteen-table-size = Columns × rows
fifteen-table-picture = Picture
fifteen-table-no-picture = Numbers
fifteen-table-own-photo = Your photo…
fifteen-table-hover =
    { $pointing ->
        [finger] Slide every tile that a finger crosses
       *[mouse] Slide on hover, with no click
    }
fifteen-table-colors = Tile colours
fifteen-table-rows = Rows
fifteen-table-fringe = Fringe
fifteen-table-numbers = Numbers on pictures
fifteen-table-when-alike = When tiles look alike

fifteen-table-help-aim = Slide tiles into the gap until they stand in order, row by row, with the gap last. Every board can be solved.
fifteen-table-help-mouse =
    { $pointing ->
        [finger] Tap a tile in the gap's row or column, and it slides with all the tiles between. Or swipe anywhere to slide a tile that way; turn without lifting your finger to slide the next. Two fingers move and zoom a very large board.
       *[mouse] Click a tile in the gap's row or column, and it slides with all the tiles between. You can also drag a tile, or let tiles slide on hover.
    }
fifteen-table-help-times = Times
fifteen-table-help-times-text = The clock starts with your first move and stops on pause. It shows only minutes while you rest, but keeps counting. ao5 and ao12 are the mean of your last 5 or 12 times, without the best and the worst. A solve with help is a DNF, and so is one that you leave, until you finish it. One DNF counts as the worst time, and two make the average a DNF.
fifteen-table-help-picture = To play with a photo of your own, choose “Your photo…” in the menu.
fifteen-table-key-slide = Slide a tile that way
fifteen-table-tip-click =
    { $pointing ->
        [finger] Tap a tile in line with the gap, or swipe.
       *[mouse] Click a tile in line with the gap, or use the arrow keys.
    }
fifteen-table-tip-order = Put the tiles in order. Start with the top row.
fifteen-table-tip-photo = Play with your own photo: it is in the menu.
