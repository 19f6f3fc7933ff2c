doudizhu-table-title = Dou Dizhu
doudizhu-table-tagline = Landlord against farmers, with two opponents who never peek.
doudizhu-table-endgames = Endgames
doudizhu-table-level-note = { $count } cards against { $against }
doudizhu-table-endgame-status = Endgame · go out first
doudizhu-table-bidding = Bidding
doudizhu-table-redeal = Nobody bid: dealing again
doudizhu-table-stake = Stake ×{ $stake }
doudizhu-table-all-deals = All deals

doudizhu-table-you = You
doudizhu-table-left = Left
doudizhu-table-right = Right
doudizhu-table-landlord = Landlord
doudizhu-table-farmer = Farmer
doudizhu-table-you-as = You · { $role }
doudizhu-table-score = Score { $points }
doudizhu-table-small-joker = jk
doudizhu-table-big-joker = JK

doudizhu-table-play = Play
doudizhu-table-your-lead = Your lead: choose any play
doudizhu-table-to-beat = To beat: { $kind }
doudizhu-table-nothing-beats = Nothing in your hand beats this
doudizhu-table-choose-first = Choose an answer with ← and → first.
doudizhu-table-no-undo = A card laid is a card played: only endgames have undo.
doudizhu-table-hint-lost = The landlord can no longer win. Undo a move and try another.
doudizhu-table-hint-guess = There are too many cards to work out in full. This is a good guess.
doudizhu-table-plane = Plane
doudizhu-table-spring = Spring
doudizhu-table-anti-spring = Anti-spring

doudizhu-table-review-busy = The expert is looking at your moves…
doudizhu-table-review-count =
    { $count ->
        [0] The expert would have played as you did
        [one] The expert differs at one move
       *[other] The expert differs at { $count } moves
    }
doudizhu-table-review-instead = The expert's choice:
doudizhu-table-review-next = Next

doudizhu-table-landlord-wins = The landlord wins
doudizhu-table-farmers-win = The farmers win
doudizhu-table-you-win =
    { $points ->
        [one] You win 1 point.
       *[other] You win { $points } points.
    }
doudizhu-table-you-lose =
    { $points ->
        [one] You lose 1 point.
       *[other] You lose { $points } points.
    }
doudizhu-table-bid = Bid
doudizhu-table-robs = Robs: { $count }
doudizhu-table-bombs = Bombs: { $count }
doudizhu-table-no-spring = No spring
doudizhu-table-total-stake = Stake
doudizhu-table-doubled = Doubled
doudizhu-table-went-out = Went out
doudizhu-table-solved = Solved!
doudizhu-table-solved-text = You beat a perfect defence.
doudizhu-table-unsolved = The farmers went out first
doudizhu-table-unsolved-text = Take a move back, or start over with another lead.

doudizhu-table-opponents = Opponents
doudizhu-table-by-points = By points
doudizhu-table-by-robbing = Call and rob
doudizhu-table-doubling = Doubling
doudizhu-table-no-shuffle = No shuffle (more bombs)
doudizhu-table-counter = Card counter
doudizhu-table-auto-pass = Pass by itself when nothing beats
doudizhu-table-running-score = Running score
doudizhu-table-best-win = Biggest win
doudizhu-table-endgames-solved = Endgames

doudizhu-table-help-aim = Each player gets 17 cards. The highest bidder becomes the landlord, takes the three hole cards, and plays alone against the two farmers. The first empty hand wins for its side. Cards rank 3 to 10, J, Q, K, A, 2, small joker, big joker; suits do not count.
doudizhu-table-help-turns = Turns
doudizhu-table-help-turns-text = The landlord leads. Each player in turn passes, or plays higher cards of the same kind and number. After two passes, the last to play leads anew.
doudizhu-table-help-plays = Plays
doudizhu-table-help-plays-text =
    Solo 7, pair 77, trio 777. A trio may carry a solo or a pair: 7773, 77733.
    Chains run from 3 up to A: five or more solos 34567, three or more pairs 334455, two or more trios 333444.
    Plane: a chain of trios, each with a solo or each with a pair: 33344479.
    Four with two solos or two pairs: 888835.
    A bomb 8888 beats all of those. The rocket, both jokers, beats everything.
doudizhu-table-help-score = Score
doudizhu-table-help-score-text = The stake is the bid, doubled by each bomb and rocket, and by a spring: a game in which no farmer played, or the landlord only once. Each farmer settles the stake with the landlord.
doudizhu-table-help-mouse =
    { $pointing ->
        [finger] Tap cards or sweep across them to select, also before your turn. A sweep may run on from one row into the other. “Play” plays them; a tap on the table puts them back.
       *[mouse] Click cards or drag across them to select, also before your turn. A right-click or a double-click plays them; a click on the table puts them back.
    }
doudizhu-table-key-cursor = Choose a card or a bid
doudizhu-table-key-select = Select the card, or put it back
doudizhu-table-key-clear = Put all cards back
doudizhu-table-key-pass = Pass
doudizhu-table-key-bid = Bid that many points
doudizhu-table-tip-bid =
    { $pointing ->
        [finger] With 2s, jokers or four alike, bid to be the landlord.
       *[mouse] With 2s, jokers or four alike, bid to be the landlord. F1 has the rules.
    }
doudizhu-table-tip-select =
    { $pointing ->
        [finger] Tap cards, or sweep across them, and then “Play”.
       *[mouse] Drag across cards to select them, and right-click to play.
    }
doudizhu-table-tip-counter = The counter above shows the cards that the others still hold.
