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
