sheep-table-title = Sheep
sheep-table-tagline = Clear the stacked animals in threes. There is always a way.
sheep-table-levels = Campaign
sheep-table-level-note =
    { $count } tiles
    { $difficulty }
sheep-table-status =
    { $count ->
        [one] 1 tile left
       *[other] { $count } tiles left
    }
sheep-table-not-a-deal = That is no game of Sheep. Get its link or code from the menu at a table.

sheep-table-set-aside = Set aside
sheep-table-undo = Undo
sheep-table-shuffle = Shuffle
sheep-table-revive = Revive
sheep-table-give-up = Give up
sheep-table-give-up-title = Give up this game?
sheep-table-full = The tray is full, but a prop can still save it.
sheep-table-way-back = Last winnable
sheep-table-solution = See a solution
sheep-table-help-reveals = The solver will show you how this deal is won. It then counts as played with help, and sets no record, also when you try it again.
sheep-table-went-back =
    { $count ->
        [0] This position can still be won.
        [one] One move back, the game can still be won.
       *[other] { $count } moves back, the game can still be won.
    }
sheep-table-no-way-known = No way through this deal was found.
sheep-table-more-to-see =
    { $pointing ->
        [finger] Drag to see the rest, or pinch to zoom.
       *[mouse] Drag to see the rest, or turn the wheel to zoom.
    }
sheep-table-hint-prop = A prop leads to a win from here.
sheep-table-hint-lost = Picks alone cannot win from here. The menu can take you back to where they could.
sheep-table-hint-guess = No sure win was found. This is a good guess.
sheep-table-lamp-winnable = Still winnable
sheep-table-lamp-lost = Not without a prop
sheep-table-lamp-unknown = No win found

sheep-table-won = Cleared!
sheep-table-won-text = All { $count } tiles are gone.
sheep-table-lost = Not this time
sheep-table-lost-text = You cleared { $cleared } of { $all } tiles ({ $percent }%).
sheep-table-lost-searching = Looking for where it went wrong…
sheep-table-lost-at = Pick { $pick } lost it: until then, picks alone could win.
sheep-table-open-after =
    { $pick ->
        [0] It could be won from the start. No later win was found.
       *[other] It could still be won after pick { $pick }. No later win was found.
    }
sheep-table-hopeless = It was not your fault: picks alone could never win this deal.
sheep-table-stars =
    { $props ->
        [0] { $help ->
            [0] No props, no help!
           *[other] No props, but with help
        }
       *[other] { $help ->
            [0] No help, but with a prop
           *[other] With a prop and with help
        }
    }
sheep-table-flock = Your flock
sheep-table-streak = Combo ×{ $count }
sheep-table-round-one = Round one. Nothing to it!
sheep-table-round-two = Round two. Yes, it can be won: there is a proof.
sheep-table-share = Share the result
sheep-table-share-paste = { $result } To play it, paste this into Teahouse:
sheep-table-share-won =
    Teahouse, Sheep of { $date }: cleared in { $time }{ $help ->
        [0] !
       *[other] , with help.
    }
sheep-table-share-lost = Teahouse, Sheep of { $date }: { $percent }% cleared.

sheep-table-dealing = Difficulty
sheep-table-as-level = The level's own
sheep-table-easy = Easy
sheep-table-normal = Normal
sheep-table-hard = Hard
sheep-table-brutal = Brutal
sheep-table-original = Original odds
sheep-table-lamp = “Still winnable” lamp (sets no record)

sheep-table-help-aim = Pick bright tiles into the tray. Three alike vanish. A shaded tile is covered and has to wait: the darker, the deeper it lies. A number says how many lie face down in a pile. Clear every tile to win; if the tray fills up, the game is lost.
sheep-table-help-props = Props
sheep-table-help-props-text = Set aside moves the first three tiles out of the tray, to be picked again later. Undo takes back your last pick. Shuffle rearranges the table so that it can be won. Once a game, Revive rescues a full tray.
sheep-table-help-mouse =
    { $pointing ->
        [finger] Tap a tile to pick it. Pinch to zoom, and drag to move a board that is larger than the screen.
       *[mouse] Click a tile to pick it. Turn the wheel to zoom, and drag to move a board that is larger than the window.
    }
sheep-table-help-fair = Always winnable
sheep-table-help-fair-text = Every deal comes with a proof that it can be won without props, unless you choose Original odds. The menu can show a solution, or take you back to your last winnable move.
sheep-table-help-flock = You begin with one sheep. Each level of the campaign and each daily game that you win brings another. A daily game won without help brings a golden one.
sheep-table-key-cursor = Choose a tile
sheep-table-key-props = Set aside, undo, shuffle, revive
sheep-table-key-zoom = Zoom in and out
sheep-table-tip-pick =
    { $pointing ->
        [finger] Tap bright tiles. Three alike vanish from the tray.
       *[mouse] Click bright tiles. Three alike vanish from the tray.
    }
sheep-table-tip-tray = Keep room in the tray: if it fills up, you lose.
sheep-table-tip-help =
    { $pointing ->
        [finger] Stuck? Use a prop, or tap the bulb for a hint.
       *[mouse] Stuck? Use a prop, or press H for a hint.
    }
