## Kinds of play

doudizhu-kind-solo = Solo
doudizhu-kind-pair = Pair
doudizhu-kind-trio = Trio
doudizhu-kind-trio-solo = Trio with a solo
doudizhu-kind-trio-pair = Trio with a pair
doudizhu-kind-solo-chain = Straight
doudizhu-kind-pair-chain = Pair chain
doudizhu-kind-trio-chain = Plane
doudizhu-kind-plane-solos = Plane with solos
doudizhu-kind-plane-pairs = Plane with pairs
doudizhu-kind-four-solos = Four with two solos
doudizhu-kind-four-pairs = Four with two pairs
doudizhu-kind-bomb = Bomb
doudizhu-kind-rocket = Rocket

## What a seat says

doudizhu-say-bid = { $points ->
    [one] 1 point
    *[other] { $points } points
    }
doudizhu-say-no-bid = No bid
doudizhu-say-call = Call
doudizhu-say-rob = Rob
doudizhu-say-no-rob = No rob
doudizhu-say-double = Double
doudizhu-say-no-double = No double
doudizhu-say-pass = Pass

## Computer players

doudizhu-skill-easy = Easy
doudizhu-skill-normal = Normal
doudizhu-skill-expert = Expert

## Refused moves

doudizhu-game-over = The game is over.
doudizhu-not-now = That move cannot be made now.
doudizhu-bid-out-of-range = A bid must be at least { $least } and at most 3.
doudizhu-no-cards = Select the cards to play.
doudizhu-not-held = The card { $card } is not in the hand.
doudizhu-no-play = These cards form no play.
doudizhu-must-lead = The seat that leads cannot pass.
doudizhu-wrong-kind = { $played } cannot beat { $wanted }.
doudizhu-wrong-length = { $kind }: it must have { $count } cards, like the last play.
doudizhu-too-low = { $kind }: it must be higher than the last play.
doudizhu-rocket-stands = Nothing beats the rocket.

## Cards and endgames as they are written

doudizhu-no-such-rank = "{ $text }" is not a rank. The ranks are 3 4 5 6 7 8 9 T J Q K A 2 B R.
doudizhu-no-such-card = "{ $text }" is not a card. Cards are written like 3d, Ts, B and R.
doudizhu-too-many = Too many cards of rank { $rank }: a deck has only { $limit }.
doudizhu-hand-count = An endgame has 2 or 3 hands, not { $count }.
doudizhu-hand-empty = Hand { $hand } is empty.
doudizhu-in-hand = Hand { $hand }: { $reason }

## Positions that no game leads to

doudizhu-hole-size = There are 3 hole cards, not { $count }.
doudizhu-in-turn = Turn { $turn }: { $reason }
doudizhu-already-over = Turn { $turn } leaves its seat no cards, so the game cannot go on.
doudizhu-out-of-turn = After these plays it is the turn of seat { $seat }.
doudizhu-hand-size = After these plays the number of cards in the hand must be { $count }.
doudizhu-hole-not-held = The landlord cannot have held these hole cards.
