## Kinds of play

doudizhu-kind-solo = 单张
doudizhu-kind-pair = 对子
doudizhu-kind-trio = 三张
doudizhu-kind-trio-solo = 三带一
doudizhu-kind-trio-pair = 三带一对
doudizhu-kind-solo-chain = 顺子
doudizhu-kind-pair-chain = 连对
doudizhu-kind-trio-chain = 飞机
doudizhu-kind-plane-solos = 飞机带单
doudizhu-kind-plane-pairs = 飞机带对
doudizhu-kind-four-solos = 四带二
doudizhu-kind-four-pairs = 四带两对
doudizhu-kind-bomb = 炸弹
doudizhu-kind-rocket = 王炸

## What a seat says

doudizhu-say-bid = { $points }分
doudizhu-say-no-bid = 不叫
doudizhu-say-call = 叫地主
doudizhu-say-rob = 抢地主
doudizhu-say-no-rob = 不抢
doudizhu-say-double = 加倍
doudizhu-say-no-double = 不加倍
doudizhu-say-pass = 不出

## Computer players

doudizhu-skill-easy = 简单
doudizhu-skill-normal = 普通
doudizhu-skill-expert = 高手

## Refused moves

doudizhu-game-over = 本局已经结束。
doudizhu-not-now = 现在不能这样操作。
doudizhu-bid-out-of-range = 叫分最少 { $least } 分，最多 3 分。
doudizhu-no-cards = 请先选择要出的牌。
doudizhu-not-held = 手牌中没有 { $card }。
doudizhu-no-play = 这些牌不成牌型。
doudizhu-must-lead = 轮到先出牌时不能不出。
doudizhu-wrong-kind = { $played }管不上{ $wanted }。
doudizhu-wrong-length = { $kind }必须和上一手一样是 { $count } 张。
doudizhu-too-low = { $kind }必须比上一手大。
doudizhu-rocket-stands = 王炸最大，没有牌能管上。

## Cards and endgames as they are written

doudizhu-no-such-rank = “{ $text }”不是点数。点数有 3 4 5 6 7 8 9 T J Q K A 2 B R。
doudizhu-no-such-card = “{ $text }”不是一张牌。牌的写法如 3d、Ts、B、R。
doudizhu-too-many = { $rank } 太多了：一副牌只有 { $limit } 张。
doudizhu-hand-count = 残局应有 2 或 3 手牌，这里有 { $count } 手。
doudizhu-hand-empty = 第 { $hand } 手牌是空的。
doudizhu-in-hand = 第 { $hand } 手牌：{ $reason }

## Positions that no game leads to

doudizhu-hole-size = 底牌应有 3 张，这里有 { $count } 张。
doudizhu-in-turn = 第 { $turn } 手：{ $reason }
doudizhu-already-over = 第 { $turn } 手之后该玩家已没有牌，牌局无法继续。
doudizhu-out-of-turn = 这些出牌之后应轮到 { $seat } 号位。
doudizhu-hand-size = 这些出牌之后手牌应有 { $count } 张。
doudizhu-hole-not-held = 地主不可能拿到过这些底牌。
