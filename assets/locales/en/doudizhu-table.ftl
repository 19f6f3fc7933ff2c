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
doudizhu-character-scholar = Li Wen
doudizhu-character-girl = Xiaomei
doudizhu-character-elder = Old Wu
doudizhu-character-empress = Lady Su
doudizhu-character-emperor = Lord Qi
doudizhu-character-guard = Zhao Hu
doudizhu-phrase-landlord =
    { $variant ->
        [0] My table!
       *[other] Watch this
    }
doudizhu-phrase-bomb =
    { $variant ->
        [0] Take that!
       *[other] Boom!
    }
doudizhu-phrase-bombed =
    { $variant ->
        [0] My tea!
       *[other] Oh no!
    }
doudizhu-phrase-praise =
    { $variant ->
        [0] Lovely!
       *[other] Well played
    }
doudizhu-phrase-won =
    { $variant ->
        [0] More tea?
       *[other] Good game
    }
doudizhu-phrase-lost =
    { $variant ->
        [0] Next time
       *[other] Cold tea…
    }
doudizhu-phrase-few-cards =
    { $count ->
        [0] All gone!
        [one] One left!
       *[other] Two left!
    }

doudizhu-table-play = Play
doudizhu-table-next-play = Hint
doudizhu-table-expert = Expert
doudizhu-table-autoplay = Autoplay
doudizhu-table-group = Group
doudizhu-table-tricks = Tricks
doudizhu-table-trick = Trick { $number }
doudizhu-table-no-tricks = No card has been played yet.
doudizhu-table-play-as = Play them as
doudizhu-table-readings = { $count } ways to play these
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
doudizhu-table-doubles = { $name } ×2

doudizhu-table-review-busy = The expert is looking at your moves…
doudizhu-table-review-count =
    { $count ->
        [0] The expert would have played as you did
        [one] The expert differs at one move
       *[other] The expert differs at { $count } moves
    }
doudizhu-table-review-instead = The expert's choice:
doudizhu-table-review-cost = Wins { $from }% · you { $to }%
doudizhu-table-review-even = Yours is as good: { $chance }%
doudizhu-table-review-retry = Try from here
doudizhu-table-review-next = Next

doudizhu-table-landlord-wins = The landlord wins
doudizhu-table-farmers-win = The farmers win
doudizhu-table-you-win = You win!
doudizhu-table-you-lose = You lose
doudizhu-table-sums = The sums
doudizhu-table-bid = Bid
doudizhu-table-robs = Robs: { $count }
doudizhu-table-bombs = Bombs: { $count }
doudizhu-table-total-stake = At stake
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
doudizhu-table-wild-cards = Wild cards
doudizhu-table-wild-mark = Wild
doudizhu-table-open-hands = Open hands
doudizhu-table-high-cards = Big cards on the
doudizhu-table-smart-selection = Smart selection
doudizhu-table-counter = Card counter
doudizhu-table-auto-pass = Pass for me when I cannot beat the play
doudizhu-table-auto-finish = Make a forced last play by itself
doudizhu-table-running-score = Running score
doudizhu-table-best-win = Biggest win
doudizhu-table-as-landlord = Won as landlord
doudizhu-table-as-farmer = Won as farmer
doudizhu-rank = Rank: { $title }
doudizhu-rank-newcomer = Newcomer
doudizhu-rank-guest = Guest
doudizhu-rank-regular = Regular
doudizhu-rank-taster = Tea taster
doudizhu-rank-keeper = Innkeeper
doudizhu-rank-master = Tea master
doudizhu-rank-sage = Tea sage
doudizhu-rank-new = New rank: { $title }
doudizhu-rank-rating = { $rating } ({ $change })
doudizhu-table-endgames-solved = Endgames

doudizhu-table-help-aim = Each player gets 17 cards. The highest bidder becomes the landlord, takes the three hole cards, and plays alone against the two farmers. The first empty hand wins for its side.
doudizhu-table-help-order = From high to low; suits do not count
doudizhu-table-help-wild = With this house rule, one rank is drawn once there is a landlord. Its cards are golden, and stand for any rank but a joker. Alone, or only with each other, they are themselves. A soft bomb loses to every hard one, and four wild cards only to the rocket.
doudizhu-table-help-open-hands = With this house rule, each player may show their hand before the first lead. That doubles the stake once, however many do.
doudizhu-table-help-turns = Turns
doudizhu-table-help-turns-text = The landlord leads. Each player in turn passes, or plays higher cards of the same kind and number. After two passes, the last to play leads anew.
doudizhu-table-help-plays = Plays
doudizhu-table-help-plays-text = Chains run from 3 up to A, and may be longer than these. A bomb beats every other kind, and the rocket beats everything.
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
doudizhu-table-key-next-play = Hint: raise the next legal play, as often as you like
doudizhu-table-key-group = Group the hand by plays, or by rank
doudizhu-table-key-tricks = Look through the tricks so far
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
doudizhu-table-tip-wild = A golden card stands for any rank but a joker.
