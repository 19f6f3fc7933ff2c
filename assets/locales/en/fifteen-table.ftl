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
fifteen-table-in-run = { $size } { $run }
fifteen-table-dnf = DNF
fifteen-table-not-in-line = Only tiles in the gap's row or column can slide.
fifteen-table-already-solved = That board is solved already.
fifteen-table-picture-gone = The picture cannot be read, so the tiles show numbers.

fifteen-table-pace = Moves/s
fifteen-table-average = ao{ $count }
fifteen-table-fewest-moves = Fewest moves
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
fifteen-table-took-run = { $boards } boards on one clock.
fifteen-table-copy-scramble = Scramble
fifteen-table-no-solution = This board was left unsolved, so there is no solution of yours to copy.
fifteen-table-copy-solution = Solution
fifteen-table-splits-are =
    { $rows ->
        [1] Rows
       *[other] Fringes
    }: { $times }
fifteen-review =
    { $left } to go{ $wasted ->
        [0] {""}
       *[other] {" "}· wasted { $wasted }
    }
fifteen-review-unknown = Best way unknown
fifteen-session = Session
fifteen-session-setting = Session beside the board
fifteen-session-solves =
    { $count ->
        [one] 1 solve
       *[other] { $count } solves
    }
fifteen-session-scramble = Scramble
fifteen-session-space = Space. A solve that you have begun becomes a DNF.
fifteen-session-line = #{ $number } · { $time }
fifteen-session-moves = { $moves } moves
fifteen-session-current = Current
fifteen-session-single = Single
fifteen-session-how = The latest { $most } solves of this size and kind. Choose one to replay it. One that was left or helped is a DNF, and stays one if you finish it.
fifteen-session-unfinished = This solve was left unfinished, so it has no replay yet. You can go on with it; in the session it stays a DNF.
fifteen-session-export = Export CSV
fifteen-session-new = New session
fifteen-session-begun = A new session has begun. The earlier solves stay in your statistics.
fifteen-lesson = Lesson
fifteen-lesson-setting = Learn it row by row
fifteen-lesson-follow = Follow the arrow. The flag marks the goal.
fifteen-lesson-done = That is the whole method: row by row, and the last two rows column by column.
fifteen-lesson-next = Now on 4×4
fifteen-lesson-hints = In Settings, hints can follow this method on any board.
fifteen-cutting = Cut your photo
fifteen-cutting-how =
    { $pointing ->
        [finger] Drag to move it, and pinch to zoom.
       *[mouse] Drag to move it, and turn the wheel to zoom.
    }
fifteen-cutting-done = Cut
fifteen-table-watch-best = Watch the shorter solution

fifteen-table-size = Columns × rows
fifteen-table-picture = Picture
fifteen-table-no-picture = Numbers
fifteen-table-own-photo = Your photo…
fifteen-table-run = Race
fifteen-table-single = One board
fifteen-table-relay = Relay
fifteen-table-marathon = Marathon { $boards }
fifteen-table-keys = Keys
fifteen-table-arrows = Arrows
fifteen-table-keys-move = A key moves
fifteen-table-a-tile = A tile
fifteen-table-the-gap = The gap (inverted)
fifteen-table-keys-shift = With these keys, H, A, P and M need Shift, so that a slip costs no record.
fifteen-table-board-scale = Board size on screen
fifteen-table-splits = Splits
fifteen-table-shortest = Shortest way
fifteen-table-row-by-row = Row by row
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
fifteen-table-help-times-text = The clock starts with your first move and stops on pause. ao5 is the mean of your last 5 times, without the best and the worst; ao12, ao50 and ao100 leave out 1, 3 and 5 at each end. A solve with help is a DNF, and so is one that you leave, until you finish it. A DNF counts as the worst time, and one too many makes the average a DNF.
fifteen-table-help-session = A session lists your solves beside the board, with no page between them. A relay goes down from your size to 2×2, and a marathon repeats it, both on one clock. Moves such as D2 R3 U can be pasted: a scramble deals its board, and a solution of this board is replayed.
fifteen-table-help-picture = To play with a photo of your own, choose “Your photo…” in the menu.
fifteen-table-key-slide = Slide a tile that way
fifteen-table-key-letters = The same, if chosen in the settings. The letters below then need Shift.
fifteen-table-key-scramble = In a session: scramble again
fifteen-table-tip-click =
    { $pointing ->
        [finger] Tap a tile in line with the gap, or swipe.
       *[mouse] Click a tile in line with the gap, or use the arrow keys.
    }
fifteen-table-tip-order = Put the tiles in order, the top row first. The menu has a lesson.
fifteen-table-tip-photo = Play with your own photo: it is in the menu.
