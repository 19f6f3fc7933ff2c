network-other-protocol = 服务器和这个游戏的版本不同，请更新较旧的一方。
network-no-such-table = 没有这个桌号。请核对一下，或再要一个链接。
network-table-full = 三个座位都有人了。请他们在两局之间空出一个。
network-no-such-seat = 这个座位已经不在了。长期没人用的牌桌会被收走。
network-too-many-tables = 服务器暂时开不了更多的桌了。
network-too-many-guesses = 这个地址输错桌号的次数太多，请稍后再试。
network-too-fast = 操作太快了，请稍等一下。
network-not-seated = 请先入座。
network-already-seated = 这个连接已经有座位了。
network-opener-only = 只有开桌的人可以这样做。
network-game-under-way = 要等这一局结束才行。
network-match-under-way = 比赛开始后不能再改局数。
network-too-many-removed = 这张桌子替被请离的人保存的对局已经满了，请另开一桌。
network-not-away = 这位玩家在线，由本人决定。
network-old-turn = 这条消息发出后，牌局已经往下走了。
network-not-stored = 服务器的磁盘用不了，所以没有任何改动。等磁盘有空间了再试。
network-replaced = 你的座位已在另一个标签页或窗口打开。
network-removed = 你已被请出牌桌，座位空了出来。
network-left = 你已离开牌桌。
network-idle = 牌桌已经几个小时没有动静了，座位仍为你保留。
network-unreadable = 这不是协议里的消息：{ $cause }
network-not-text = 消息应是文本帧里的 JSON，不能是二进制帧。
network-name-length = 名字要有 1 到 { $most } 个字。
network-chat-length = 一条消息要有 1 到 { $most } 个字。
network-not-hex = `{ $key }` 必须是 { $digits } 位十六进制数字。
network-range = `{ $key }` 必须在 { $least } 到 { $most } 之间。

server-listening = 茶馆的地址是 { $url }
server-no-site = 这台服务器没有网页版，只有桌面版能加入牌桌。要加上网页版，请用 scripts/serve 开服，或先运行 `scripts/web 文件夹`，再加上 `--web 文件夹`。
server-not-a-site = { $folder } 里没有 index.html，不是网页版。`scripts/web 文件夹` 可以生成它。
server-cannot-listen = 无法监听 { $address }：{ $cause }。可以用 `--listen` 指定别的地址或端口。
server-store-in-use = 另一个茶馆正在使用 { $file } 里的牌桌。
server-store-newer = { $file } 来自更新版本的茶馆，没有改动它。
server-store-unusable = 无法把牌桌存到 { $file }：{ $cause }
server-table-damaged = { $file } 里有一张牌桌读不出来，没有改动它：{ $cause }
server-cannot-store = 无法写入 { $file }，恢复之前不接受出牌：{ $cause }

proof-breach-secret = 服务器公开的密语不是它事先封好的那个。
proof-breach-salt = 洗牌没有用上这位玩家的随机数。
proof-breach-computers-salt = 服务器以电脑玩家的名义加了自己的随机数。
proof-breach-cards = 发的牌和洗牌的结果不一致。
proof-breach-redeals = 没等所有人都不叫，就重新发了牌。
proof-breach-course = 出牌记录或得分和实际的牌局不一致。
proof-broken = 这一局的发牌没有通过验证！{ $why }
proof-without-a-hand =
    { $deal }
    凭证里没有手牌，请自己核对这些是不是当时的牌。
proof-missing = 没有给出凭证。
proof-unreadable = 这不是游戏里复制出来的凭证：{ $cause }
proof-verified =
    验证通过。发出的牌是：
    0 号位：{ $first }
    1 号位：{ $second }
    2 号位：{ $third }
    底牌：{ $hole }
