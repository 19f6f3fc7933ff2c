friends-title = Play with friends
friends-category = With friends
friends-table = Table { $code }
friends-and = { $first } · { $second }
friends-both = { $first } and { $second }
friends-your-name = Your name
friends-needs-a-name = Type your name first, so that the others know you.
friends-invited = You are invited to play Dou Dizhu. Choose how the others see you.
friends-sit-down = Sit down
friends-open = Open a table
friends-about-desktop = Open a Dou Dizhu table on this computer, and phones on the same network join by a QR code. Or join somebody else’s:
friends-about-browser = Open a Dou Dizhu table, and send the others its link. Or join one:
friends-invitation = Link or code
friends-link = Their link
friends-join = Join
friends-not-an-invitation = That is no invitation. A table’s link ends in #table= and a code of nine letters and digits.
friends-needs-the-link = Paste the whole link. The code alone does not say which computer the table is on.
friends-other-site = That table is at another address. Open its link in the browser’s address bar.
friends-no-server = No table server answers at this address. One of you starts Teahouse on a computer, chooses “Play with friends”, and shows the QR code.
friends-unreachable = No table server answers at { $site }. Is it running, and are you on the same network? { $cause }
friends-go-back = Go back
friends-seat-waits = Your seat is kept.
friends-forget = Forget
friends-forget-text = This device forgets the way back. The seat stays taken until the others free it; to free it yourself, go back and leave the table.
friends-stop = Stop hosting
friends-stop-text = Whoever is at a table on this computer is cut off. The tables are kept, and go on when you next open a table or go back to one.

friends-connecting = Connecting…
friends-reconnecting = The connection is lost. Trying again; your seat is kept.
friends-not-connected = Not connected just now. Try again in a moment.
friends-sent-later = That is sent as soon as the connection is back.
friends-play-here = Play here

friends-scan = Have the others scan this, or send them the link.
friends-scan-at-home = Scan this with a phone on the same Wi-Fi.
friends-only-here = This address works on this computer only.
friends-no-site = Desktop players join by this link. For phones, build the browser game with scripts/web, and start Teahouse with --web and its folder.
friends-copy-link = Copy the link
friends-other-address = Another address
friends-seats = Seats
friends-free-seat = Free seat
friends-waiting-for-a-friend = Free seat: waiting for a friend
friends-or-a-computer = Free seat. Wait, or add a computer:
friends-computer = Computer
friends-stand-in = Computer
friends-away = Away
friends-is-ready = Ready
friends-not-ready = Not ready
friends-remove = Free the seat
friends-remove-text = { $name } loses the seat. Its score stays with whoever sits there next.
friends-ready = I’m ready
friends-unready = Wait, not yet
friends-next-game = Next game
friends-play-again = Play again
friends-waiting-for-players = Waiting for players
friends-waiting-for = Waiting for { $names }
friends-name-away = { $name } (away)
friends-others-are-ready = The others are ready
friends-match-is-over = The match is over

friends-rules = Rules
friends-rules-are = Rules: { $rules }
friends-match = Games in a match
friends-no-end = No end
friends-games =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
friends-clock = Seconds for a turn
friends-turn-of = { $seconds } s a turn
friends-advice = Expert’s hints
friends-no-advice = This table plays without the expert’s hints.
friends-absence = If somebody is away
friends-wait = Wait
friends-let-computer = Computer plays
friends-rules-are-set-by = { $name } sets the rules, between games.
friends-done = Done
friends-new-match = A match starts from zero, and keeps its length once it has begun.

friends-game = Game { $number } · { $status }
friends-game-of = Game { $number }/{ $of } · { $status }
friends-countdown = { $seconds } s · { $status }
friends-your-turn = Your turn
friends-is-thinking = { $name } is thinking
friends-is-away = { $name } is away
friends-computer-plays-for = A computer plays for { $name }
friends-computer-plays-for-you = A computer is playing for you
friends-take-over = I’ll play
friends-key-stand-in = A computer plays for you, or stops
friends-result = Result
friends-leave = Leave the table
friends-leave-text = Your seat is then free for somebody else, and its score stays with it.
friends-seat-is-kept = The game does not pause. If you go to the main menu your seat is kept, under “Play with friends”. A game that you leave counts as lost until you come back for its end.
friends-help = A game starts when all three are ready. If your phone locks or loses the network, your seat waits, and you are back in it by yourself. When the clock runs out, or after half a minute away, a computer may play for you until you return. Each finished game joins your statistics.

friends-sheet = Scores
friends-final-scores = Final scores
friends-no-games-yet = No game of this match is over yet.
friends-total = Total
friends-match-won = Winner of the match: { $names }
friends-match-drawn = The match is a draw.

friends-chat = Chat
friends-chat-here = Say something
friends-send = Send
friends-said = { $name }: { $text }
friends-phrase-hello = Hello!
friends-phrase-hurry = Hurry up!
friends-phrase-wait = One moment
friends-phrase-well-played = Well played!
friends-phrase-thanks = Thank you!
friends-phrase-sorry = Oops, sorry
friends-phrase-bad-cards = What a hand…
friends-phrase-again = One more!

proof-title = Fair deal
proof-more = Why?
proof-holds = Deal checked: fair
proof-fails = This deal fails its proof!
proof-holds-text = This device has checked your last game. The cards were the ones that the proof deals.
proof-how = How the cards are shuffled
proof-how-text =
    Before anybody is ready, the server picks a secret and shows its fingerprint, like a sealed envelope on the table. When you press ready, your device adds a random number of its own, a salt. The secret and the salts together fix the order of the cards.
    After the game the envelope is opened. Your device checks that the secret fits the fingerprint, that your salt was used, and that the cards were those that follow. The server chose before it knew the salts, and you chose without knowing the secret, so nobody could pick the cards.
proof-limits = What it does not prove
proof-limits-text = Whoever runs the server could look at everybody’s cards, and, knowing the secret, could try out salts from a seat of their own. In a browser, the game that does the checking comes from that same server. And nothing stops two players from showing each other their hands. Play with people whom you trust that far.
proof-yourself = Check it yourself
proof-yourself-text = After a game, copy its proof here, and give it to “teahouse doudizhu verify” on any computer.
proof-commitment =
    { $next ->
        [1] The next game’s fingerprint
       *[0] This game’s fingerprint
    }
proof-copy = Copy the proof
