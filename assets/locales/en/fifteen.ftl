## Sizes and boards

fifteen-size-malformed = "{ $text }" is not a size. Write columns x rows, such as 4x4.
fifteen-size-out-of-range = A board cannot be { $size }: each side must be from { $least } to { $most }.
fifteen-board-empty = The board has no cells. Write its rows like this: 1 2 3/4 5 6/7 0 8
fifteen-board-not-a-tile = "{ $word }" in row { $row } is neither a tile's number nor the gap (0, _ or .).
fifteen-board-run-together = The cells of "{ $word }" cannot be told apart. Put spaces or commas between them.
fifteen-board-ragged = Row { $row } has { $cells ->
        [one] one cell
       *[other] { $cells } cells
    }, but the board is { $width } wide.
fifteen-board-not-square = { $cells } cells do not make a square. Put / between the rows, or the size first, as in 3x2:1,2,3,4,5,0
fifteen-board-wrong-count = A { $size } board has { $needed } cells, not { $cells }.
fifteen-board-too-large = There is no tile { $word }: the tiles of a { $size } board go from 1 to { $last }.
fifteen-board-no-gap = The board has no gap. Write it as 0, _ or a full stop.
fifteen-board-two-gaps = The board has more than one gap.
fifteen-board-twice = Tile { $tile } appears more than once, and tile { $missing } is missing.
fifteen-not-a-code = { $seed } If it is a board: { $board }
fifteen-unsolvable = This board cannot be solved: sliding can never exchange just two tiles, and one such exchange would be left over. Swap { $first } and { $second } to make it solvable.

## Moves

fifteen-no-such-slide = No tile can slide that way.
fifteen-already-solved = The puzzle is already solved.
fifteen-moves-cancel-out = Those moves end on the solved board, so there is nothing to play.
fifteen-moves-go-on = The board is solved at move { $moves }, but the moves go on.
fifteen-moves-leave-board = Move { $number } cannot be made: no tile lies on that side of the gap.
fifteen-moves-fall-short =
    After the last move, { $tiles ->
        [one] one tile is
       *[other] { $tiles } tiles are
    } still out of place.
fifteen-moves-fit-no-board = Those moves neither scramble nor solve a board of up to { $most }×{ $most }: one of them slides off its edge.
fifteen-method-place = Bring { $tile } home. Lead the gap round to the front of it, slide it in, and repeat.
fifteen-method-park =
    { $row ->
        [1] A row’s last two go in together. First park { $tile } in the corner, where { $other } belongs.
       *[other] The last two rows go column by column. First park { $tile } one lower, where { $other } belongs.
    }
fifteen-method-follow =
    { $row ->
        [1] Leave the corner alone, and bring { $tile } right below it.
       *[other] Leave that tile alone, and bring { $tile } next to it, on its right.
    }
fifteen-method-untangle =
    { $row ->
        [1] { $tile } and { $other } go in together. Turn them round each other until { $tile } is in the corner, with { $other } below it.
       *[other] { $tile } and { $other } go in together. Turn them round each other until { $tile } is at the bottom, with { $other } on its right.
    }
fifteen-method-turn-in =
    { $row ->
        [1] Now turn them in: { $tile } slides left, and { $other } up after it.
       *[other] Now turn them in: { $tile } slides up, and { $other } left after it.
    }
fifteen-method-rotate = Three are left. Slide them round in a circle until they are home.

## Commands

fifteen-cli-seed = Seed: { $seed }
fifteen-cli-shortest = { $length ->
        [one] One move
       *[other] { $length } moves
    }, the fewest possible: { $moves }
fifteen-cli-short = { $length } moves, not proved to be the fewest: { $moves }
fifteen-cli-building = Building the solver's tables
fifteen-cli-searching = Looking for a solution of { $length } moves; none is shorter

## Levels

name-fifteen-01-first-steps = First steps
name-fifteen-02-eight = Eight
name-fifteen-03-teapot = Teapot
name-fifteen-04-corridor = Corridor
name-fifteen-05-long-way-home = The long way home
name-fifteen-06-lanterns = Lanterns
name-fifteen-07-classic = The classic
name-fifteen-08-magic-square = Magic square
name-fifteen-09-lake = Lake
name-fifteen-10-garden = Garden
name-fifteen-11-eighty-moves = Eighty moves
name-fifteen-12-hundred = A hundred cells
