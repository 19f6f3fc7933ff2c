## What is wrong with a layout

sheep-no-tiles = The level has no tiles.
sheep-too-many-tiles = The level has { $count } tiles, over the limit of { $limit } tiles.
sheep-not-triples = The number of tiles is { $count }, which is not a multiple of 3: add { $add } or remove { $remove }.
sheep-kinds-out-of-range = A level has from 1 to { $limit } kinds, not { $kinds }.
sheep-tray-out-of-range = A tray has from { $least } to { $most } slots, not { $tray }.
sheep-too-far-out = A tile lies too far out: the limit is { $limit } tiles from the origin.
sheep-overlap = Two tiles of one layer overlap.
sheep-unknown-kind = There is no kind { $kind }: the { $limit } kinds are numbered from 0.
sheep-too-many-fixed-kinds = The tiles have { $fixed } different fixed kinds, but the level's number of kinds is { $kinds }.
sheep-cannot-top-up = The fixed kinds cannot be completed to triples: that takes { $needed ->
        [one] 1 free tile
       *[other] { $needed } free tiles
    }, and the level has { $free }.

## Refused moves

sheep-game-over = The game is over.
sheep-not-in-play = That tile is not on the table.
sheep-covered = That tile is covered by another.
sheep-tray-full = The tray is full.
sheep-revive-used = You can revive only once in a game.
sheep-prop-used-up = That prop is used up.
sheep-tray-empty = There is nothing in the tray to set aside.
sheep-nothing-to-undo = There is no pick to take back.
sheep-nothing-to-shuffle = Too few tiles are left to shuffle.
sheep-tray-not-full = You can revive only when the tray is full.
sheep-false-shuffle = That shuffle does not fit the tiles on the table.

## Dealing

sheep-deal-impossible = No deal of this level can be won: its fixed kinds fill the tray whatever the other tiles are. Free some of them, or enlarge the tray.
sheep-deal-not-found = No winnable deal was found around this level's fixed kinds. Free some of them, or enlarge the tray.
sheep-deal-cancelled = The deal was cancelled.

## Commands

sheep-dealt = Seed { $seed }. Tiles: { $tiles }. Tray slots: { $tray }. Each tile is shown as its number and its kind.
sheep-layer = Layer { $layer }:
sheep-winnable = Winnable. Pick in this order: { $picks }
sheep-unwinnable = Not winnable without props.
sheep-undecided = Undecided: the time ran out. A larger --seconds allows more.
sheep-no-promise = There is no promise that this deal can be won.
sheep-no-solution-found = Every tile of this level has a fixed kind, so it is dealt as it stands. No solution was found for it.
sheep-not-a-deal = This is not a deal in JSON, with a tray and tiles of the form [x, y, layer, kind]: { $cause }
sheep-kind-not-triples = The number of tiles of kind { $kind } is { $count }, which is not a multiple of 3.
sheep-at-tile = Tile { $tile }: { $problem }

## The campaign

name-sheep-01-tea-tray = Tea tray
name-sheep-02-mooncake = Mooncake
name-sheep-03-rice-ball = Rice ball
name-sheep-04-heart = Heart
name-sheep-05-teacup = Teacup
name-sheep-06-butterfly = Butterfly
name-sheep-07-fish = Goldfish
name-sheep-08-mushroom = Mushroom
name-sheep-09-boat = Sailing boat
name-sheep-10-fan = Folding fan
name-sheep-11-lantern = Lantern
name-sheep-12-umbrella = Umbrella
name-sheep-13-teapot = Teapot
name-sheep-14-cat = Lucky cat
name-sheep-15-rabbit = Moon rabbit
name-sheep-16-moon = Crescent moon
name-sheep-17-gourd = Gourd
name-sheep-18-turtle = Turtle
name-sheep-19-gate = Temple gate
name-sheep-20-bridge = Moon bridge
name-sheep-21-knot = Lucky knot
name-sheep-22-bell = Temple bell
name-sheep-23-mountain = Snowy peak
name-sheep-24-kite = Kite
name-sheep-25-pine = Pine
name-sheep-26-pagoda = Pagoda
name-sheep-27-coin = Old coin
name-sheep-28-panda = Panda
name-sheep-29-lotus = Lotus
name-sheep-30-tea-house = Tea house
name-sheep-31-crab = Crab
name-sheep-32-sheep = The sheep
