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
doudizhu-kind-soft-bomb = Soft bomb
doudizhu-kind-wild-bomb = Wild bomb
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
doudizhu-say-show = Show hand
doudizhu-say-no-show = Don't show
doudizhu-say-pass = Pass

## Computer players

doudizhu-skill-easy = Easy
doudizhu-skill-normal = Normal
doudizhu-skill-expert = Expert

## Refused moves

doudizhu-game-over = The game is over.
doudizhu-not-your-turn = It is not your turn yet.
doudizhu-not-now = That move cannot be made now.
doudizhu-bid-out-of-range = A bid must be at least { $least } and at most 3.
doudizhu-no-cards = Select the cards to play.
doudizhu-not-held = The card { $card } is not in the hand.
doudizhu-no-play = These cards form no play.
doudizhu-must-lead = The seat that leads cannot pass.
doudizhu-wrong-kind = { $played } cannot beat { $wanted }.
doudizhu-wrong-length = { $kind }: it must have { $count } cards, like the last play.
doudizhu-too-low = { $kind }: it must be higher than the last play.
doudizhu-weaker-bomb = Bombs rise: soft, hard, four wild cards. This one is of a lower class.
doudizhu-rocket-stands = Nothing beats the rocket.

## Cards and endgames as they are written

doudizhu-no-such-rank = "{ $text }" is not a rank. The ranks are 3 4 5 6 7 8 9 T J Q K A 2, then B for the small joker and R for the big one.
doudizhu-no-such-card = "{ $text }" is not a card. Cards are written like 3d, Ts, B and R.
doudizhu-joker-or-jack = "{ $text }" may mean jokers alone, or jacks as well. Write the small joker B and the big one R, with any jack before them: JB, JR.
doudizhu-no-slash = "{ $text }" cannot stand among cards. Put / between hands, as in 34AA2/QQK.
doudizhu-too-many = Too many cards of rank { $rank }: a deck has only { $limit }.
doudizhu-hand-count = An endgame has 2 or 3 hands, not { $count }. On one line, put / between them, as in 34AA2/QQK.
doudizhu-hand-empty = Hand { $hand } is empty.
doudizhu-in-hand = Hand { $hand }: { $reason }
doudizhu-not-a-code = "{ $text }" is neither a seed, such as 42 or 42 no-shuffle, nor hands with / between them, such as 34AA2/QQK.

## Positions that no game leads to

doudizhu-hole-size = There are 3 hole cards, not { $count }.
doudizhu-in-turn = Turn { $turn }: { $reason }
doudizhu-already-over = Turn { $turn } leaves its seat no cards, so the game cannot go on.
doudizhu-out-of-turn = After these plays it is the turn of seat { $seat }.
doudizhu-hand-size = After these plays the number of cards in the hand must be { $count }.
doudizhu-hole-not-held = The landlord cannot have held these hole cards.

## The commands

doudizhu-cli-deal =
    Seed { $seed }
    Seat 0: { $first }
    Seat 1: { $second }
    Seat 2: { $third }
    Hole:   { $hole }
doudizhu-cli-seed = Seed { $seed }
doudizhu-cli-play = { $kind }, rank { $rank }
doudizhu-cli-no-cards = No cards are given.
doudizhu-cli-one-slash = Write a hand and at most one play to beat, such as 8888TT22/QQ.
doudizhu-cli-last-no-play = The cards to beat, { $cards }, form no play.
doudizhu-cli-no-such-reading = { $cards } cannot be played as { $reading }. Only cards of the rank given with --wild stand for others.
doudizhu-cli-nothing-beats = Nothing in the hand beats { $cards }.
doudizhu-cli-landlord-wins = The landlord wins by leading { $cards }.
doudizhu-cli-landlord-loses = The landlord loses against the best defence.
doudizhu-cli-undecided = The time ran out before the endgame was decided.
doudizhu-cli-solving = Solving the endgame
doudizhu-cli-bad-request = This is not a request with seat, hand, hole and plays: { $cause }
doudizhu-cli-in-field = In "{ $field }": { $reason }
doudizhu-cli-match =
    { $first } against { $second }, each deal played from both sides (deals: { $deals }, first seed: { $seed })
    Win rates: { $rate } and { $other }, ± { $error }
    { $first }: { $landlord } as landlord, { $farmers } as farmers, { $points } points a game

## The built-in puzzles

name-doudizhu-01-first-sip = First sip
name-doudizhu-02-warm-the-pot = Warm the pot
name-doudizhu-03-two-guests = Two guests
name-doudizhu-04-small-change = Small change
name-doudizhu-05-loose-leaves = Loose leaves
name-doudizhu-06-last-cup = Last cup
name-doudizhu-07-side-door = Side door
name-doudizhu-08-slow-pour = Slow pour
name-doudizhu-09-stone-steps = Stone steps
name-doudizhu-10-paper-fan = Paper fan
name-doudizhu-11-second-steep = Second steep
name-doudizhu-12-corner-table = Corner table
name-doudizhu-13-bamboo-blind = Bamboo blind
name-doudizhu-14-rising-steam = Rising steam
name-doudizhu-15-lantern-light = Lantern light
name-doudizhu-16-borrowed-umbrella = Borrowed umbrella
name-doudizhu-17-narrow-bridge = Narrow bridge
name-doudizhu-18-night-market = Night market
name-doudizhu-19-cracked-cup = Cracked cup
name-doudizhu-20-autumn-rain = Autumn rain
name-doudizhu-21-crossed-chopsticks = Crossed chopsticks
name-doudizhu-22-hidden-spring = Hidden spring
name-doudizhu-23-bitter-leaf = Bitter leaf
name-doudizhu-24-mountain-pass = Mountain pass
name-doudizhu-25-iron-kettle = Iron kettle
name-doudizhu-26-empty-city = Empty city
name-doudizhu-27-tiger-leaves-the-hill = Tiger leaves the hill
name-doudizhu-28-silk-thread = Silk thread
name-doudizhu-29-dragon-well = Dragon well
name-doudizhu-30-the-old-master = The old master
