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
doudizhu-kind-soft-bomb = 软炸
doudizhu-kind-wild-bomb = 癞子炸
doudizhu-kind-rocket = 王炸

## What a seat says

doudizhu-say-bid = { $points }分
doudizhu-say-no-bid = 不叫
doudizhu-say-call = 叫地主
doudizhu-say-rob = 抢地主
doudizhu-say-no-rob = 不抢
doudizhu-say-double = 加倍
doudizhu-say-no-double = 不加倍
doudizhu-say-show = 明牌
doudizhu-say-no-show = 不明牌
doudizhu-say-pass = 不出

## Computer players

doudizhu-skill-easy = 简单
doudizhu-skill-normal = 普通
doudizhu-skill-expert = 高手

## Refused moves

doudizhu-game-over = 本局已经结束。
doudizhu-not-your-turn = 还没轮到你。
doudizhu-not-now = 现在不能这样操作。
doudizhu-bid-out-of-range = 叫分最少 { $least } 分，最多 3 分。
doudizhu-no-cards = 请先选择要出的牌。
doudizhu-not-held = 手牌中没有 { $card }。
doudizhu-no-play = 这些牌不成牌型。
doudizhu-must-lead = 轮到先出牌时不能不出。
doudizhu-wrong-kind = { $played }管不上{ $wanted }。
doudizhu-wrong-length = { $kind }必须和上一手一样是 { $count } 张。
doudizhu-too-low = { $kind }必须比上一手大。
doudizhu-weaker-bomb = 炸弹从小到大是软炸、硬炸、四张癞子，这个不够大。
doudizhu-rocket-stands = 王炸最大，没有牌能管上。

## Cards and endgames as they are written

doudizhu-no-such-rank = “{ $text }”不是点数。点数有 3 4 5 6 7 8 9 T J Q K A 2，小王写作 B，大王写作 R。
doudizhu-no-such-card = “{ $text }”不是一张牌。牌的写法如 3d、Ts、B、R。
doudizhu-joker-or-jack = “{ $text }”可能只指王，也可能还包括 J。小王请写 B，大王请写 R；若还有 J，请写在前面，如 JB、JR。
doudizhu-no-slash = 牌里不能有“{ $text }”。各手牌之间请用 / 分隔，如 34AA2/QQK。
doudizhu-too-many = { $rank } 太多了：一副牌只有 { $limit } 张。
doudizhu-hand-count = 残局应有 2 或 3 手牌，这里有 { $count } 手。写在一行时请用 / 分隔，如 34AA2/QQK。
doudizhu-hand-empty = 第 { $hand } 手牌是空的。
doudizhu-in-hand = 第 { $hand } 手牌：{ $reason }
doudizhu-not-a-code = “{ $text }”既不是种子（如 42 或 42 no-shuffle），也不是用 / 分隔的几手牌（如 34AA2/QQK）。

## Positions that no game leads to

doudizhu-hole-size = 底牌应有 3 张，这里有 { $count } 张。
doudizhu-in-turn = 第 { $turn } 手：{ $reason }
doudizhu-already-over = 第 { $turn } 手之后该玩家已没有牌，牌局无法继续。
doudizhu-out-of-turn = 这些出牌之后应轮到 { $seat } 号位。
doudizhu-hand-size = 这些出牌之后手牌应有 { $count } 张。
doudizhu-hole-not-held = 地主不可能拿到过这些底牌。

## The commands

doudizhu-cli-deal =
    种子 { $seed }
    0 号位：{ $first }
    1 号位：{ $second }
    2 号位：{ $third }
    底牌：{ $hole }
doudizhu-cli-seed = 种子 { $seed }
doudizhu-cli-play = { $kind }，点数 { $rank }
doudizhu-cli-no-cards = 没有给出任何牌。
doudizhu-cli-one-slash = 请写一手牌，后面最多跟一手要管的牌，例如 8888TT22/QQ。
doudizhu-cli-last-no-play = 要管的牌 { $cards } 不成牌型。
doudizhu-cli-no-such-reading = { $cards } 不能当作 { $reading } 打出。只有 --wild 指定的点数可以代替别的牌。
doudizhu-cli-nothing-beats = 手里没有能管上 { $cards } 的牌。
doudizhu-cli-landlord-wins = 地主先出 { $cards } 即可获胜。
doudizhu-cli-landlord-loses = 农民应对正确时，地主必败。
doudizhu-cli-undecided = 时间已到，残局尚无结论。
doudizhu-cli-solving = 正在求解残局
doudizhu-cli-bad-request = 这不是包含 seat、hand、hole 和 plays 的请求：{ $cause }
doudizhu-cli-in-field = “{ $field }”有误：{ $reason }
doudizhu-cli-match =
    { $first }对{ $second }，每副牌交换角色各打一局（共 { $deals } 副，起始种子 { $seed }）
    胜率：{ $rate } 比 { $other }，± { $error }
    { $first }：当地主 { $landlord }，当农民 { $farmers }，平均每局 { $points } 分

## The built-in puzzles

name-doudizhu-01-first-sip = 第一口茶
name-doudizhu-02-warm-the-pot = 温壶
name-doudizhu-03-two-guests = 两位茶客
name-doudizhu-04-small-change = 零钱
name-doudizhu-05-loose-leaves = 散茶
name-doudizhu-06-last-cup = 最后一杯
name-doudizhu-07-side-door = 侧门
name-doudizhu-08-slow-pour = 细水长流
name-doudizhu-09-stone-steps = 石阶
name-doudizhu-10-paper-fan = 折扇
name-doudizhu-11-second-steep = 二道茶
name-doudizhu-12-corner-table = 角落的茶桌
name-doudizhu-13-bamboo-blind = 竹帘
name-doudizhu-14-rising-steam = 水汽袅袅
name-doudizhu-15-lantern-light = 灯下
name-doudizhu-16-borrowed-umbrella = 借伞
name-doudizhu-17-narrow-bridge = 独木桥
name-doudizhu-18-night-market = 夜市
name-doudizhu-19-cracked-cup = 裂纹杯
name-doudizhu-20-autumn-rain = 秋雨
name-doudizhu-21-crossed-chopsticks = 交叉的筷子
name-doudizhu-22-hidden-spring = 暗泉
name-doudizhu-23-bitter-leaf = 苦茶
name-doudizhu-24-mountain-pass = 山口
name-doudizhu-25-iron-kettle = 铁壶
name-doudizhu-26-empty-city = 空城计
name-doudizhu-27-tiger-leaves-the-hill = 调虎离山
name-doudizhu-28-silk-thread = 一线生机
name-doudizhu-29-dragon-well = 龙井
name-doudizhu-30-the-old-master = 老掌柜
