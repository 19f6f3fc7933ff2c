network-other-protocol = The server and this game are of different versions of Teahouse. Update the older one.
network-no-such-table = There is no table with this code. Check it, or ask for a new link.
network-table-full = All three seats are taken. Ask the others to free one, between games.
network-no-such-seat = There is no such seat any more. A table that nobody uses is cleared away.
network-too-many-tables = The server has no room for another table just now.
network-too-many-guesses = Too many wrong codes have come from this address. Try again in a moment.
network-too-fast = That is too much at once. Wait a moment.
network-not-seated = Take a seat first.
network-already-seated = This connection has a seat already.
network-opener-only = Only whoever opened the table can do that.
network-game-under-way = That must wait until this game is over.
network-match-under-way = The length of a match cannot change once it has begun.
network-too-many-removed = This table keeps the last game of so many people who were removed that it cannot keep another. Open a new table.
network-not-away = That player is here, and decides this alone.
network-old-turn = The table has moved on since this was sent.
network-not-stored = The server cannot use its disk, so nothing was changed. Try again when it has room.
network-replaced = Your seat is now in use in another tab or window.
network-removed = The others have freed your seat.
network-left = You have left the table.
network-idle = Nothing has happened at the table for hours. Your seat is kept.
network-unreadable = This is no message of the protocol: { $cause }
network-not-text = A message is JSON in a text frame, not a binary one.
network-name-length = A name has from 1 to { $most } characters.
network-chat-length = A remark has from 1 to { $most } characters.
network-not-hex = `{ $key }` must be { $digits } hex digits.
network-range = `{ $key }` must be from { $least } to { $most }.

server-listening = Teahouse is at { $url }
server-no-site = This server has no browser game, so only the desktop game can join its tables. To add it, host with scripts/serve, or build it with `scripts/web FOLDER` and give `--web FOLDER`.
server-not-a-site = { $folder } has no index.html, and so is not the browser game. `scripts/web FOLDER` builds that.
server-cannot-listen = Cannot listen on { $address }: { $cause }. `--listen` names another address or port.
server-store-in-use = Another Teahouse is hosting the tables in { $file }.
server-store-newer = { $file } is from a newer release of Teahouse, and is left as it is.
server-store-unusable = Cannot keep the tables in { $file }: { $cause }
server-table-damaged = A table in { $file } cannot be read, and is left as it is: { $cause }
server-cannot-store = Cannot write to { $file }, so moves are refused until that works again: { $cause }

proof-breach-secret = The server’s secret is not the one that it committed to.
proof-breach-salt = The shuffle did not use this player’s salt.
proof-breach-computers-salt = The server added a salt of its own, in a computer’s name.
proof-breach-cards = The cards are not those that the shuffle deals.
proof-breach-redeals = The cards were dealt again without everybody declining.
proof-breach-course = The moves or the points are not those of the game that was played.
proof-broken = This deal fails its proof! { $why }
proof-without-a-hand =
    { $deal }
    It names no hand, so compare these cards with those that were played.
proof-missing = No proof was given.
proof-unreadable = This is no proof as the game copies it: { $cause }
proof-verified =
    The proof holds. It deals:
    Seat 0: { $first }
    Seat 1: { $second }
    Seat 2: { $third }
    Hole:   { $hole }
