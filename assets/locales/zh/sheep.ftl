## What is wrong with a layout

sheep-no-tiles = 关卡里没有牌。
sheep-too-many-tiles = 关卡有 { $count } 张牌，超过了 { $limit } 张的上限。
sheep-not-triples = 共有 { $count } 张牌，不是 3 的倍数：请增加 { $add } 张或去掉 { $remove } 张。
sheep-kinds-out-of-range = 图案应有 1 到 { $limit } 种，不能是 { $kinds } 种。
sheep-tray-out-of-range = 卡槽应有 { $least } 到 { $most } 格，不能是 { $tray } 格。
sheep-too-far-out = 有一张牌放得太远：离原点最多 { $limit } 张牌的距离。
sheep-overlap = 同一层的两张牌重叠了。
sheep-unknown-kind = 没有 { $kind } 号图案：{ $limit } 种图案从 0 开始编号。
sheep-too-many-fixed-kinds = 固定的图案有 { $fixed } 种，但关卡只设了 { $kinds } 种。
sheep-cannot-top-up = 固定的图案凑不成三张一组：需要 { $needed } 张未固定的牌，但只有 { $free } 张。

## Refused moves

sheep-game-over = 本局已经结束。
sheep-not-in-play = 这张牌不在牌桌上。
sheep-covered = 这张牌被别的牌压住了。
sheep-tray-full = 卡槽已经满了。
sheep-revive-used = 每局只能复活一次。
sheep-prop-used-up = 这个道具已经用完了。
sheep-tray-empty = 卡槽里没有可以移出的牌。
sheep-nothing-to-undo = 没有可以退回的牌。
sheep-nothing-to-shuffle = 剩下的牌太少，不能洗牌。
sheep-tray-not-full = 卡槽满了才能复活。
sheep-false-shuffle = 这次洗牌与牌桌上的牌对不上。

## Dealing

sheep-deal-impossible = 这个关卡怎么发牌都无法通关：无论其余的牌是什么，固定的图案都会塞满卡槽。请少固定一些牌，或加大卡槽。
sheep-deal-not-found = 在现有的固定图案下，没有找到能通关的牌局。请少固定一些牌，或加大卡槽。
sheep-deal-cancelled = 发牌已取消。

## Commands

sheep-dealt = 种子 { $seed }，共 { $tiles } 张牌，卡槽 { $tray } 格。每张牌显示为编号和图案。
sheep-layer = 第 { $layer } 层：
sheep-winnable = 可以通关。按这个顺序取牌：{ $picks }
sheep-unwinnable = 不用道具无法通关。
sheep-undecided = 时间已到，尚无结论。可以用 --seconds 延长时间。
sheep-no-promise = 这局牌不保证能通关。
sheep-no-solution-found = 这个关卡每张牌的图案都是固定的，因此照原样发牌。没有找到通关的方法。
sheep-not-a-deal = 这不是 JSON 格式的牌局（应有 tray，以及形如 [x, y, layer, kind] 的 tiles）：{ $cause }
sheep-kind-not-triples = { $kind } 号图案有 { $count } 张，不是 3 的倍数。
sheep-at-tile = { $tile } 号牌：{ $problem }

## The campaign

name-sheep-01-tea-tray = 茶盘
name-sheep-02-mooncake = 月饼
name-sheep-03-rice-ball = 饭团
name-sheep-04-heart = 爱心
name-sheep-05-teacup = 茶杯
name-sheep-06-butterfly = 蝴蝶
name-sheep-07-fish = 金鱼
name-sheep-08-mushroom = 蘑菇
name-sheep-09-boat = 帆船
name-sheep-10-fan = 折扇
name-sheep-11-lantern = 灯笼
name-sheep-12-umbrella = 油纸伞
name-sheep-13-teapot = 茶壶
name-sheep-14-cat = 招财猫
name-sheep-15-rabbit = 玉兔
name-sheep-16-moon = 弯月
name-sheep-17-gourd = 葫芦
name-sheep-18-turtle = 乌龟
name-sheep-19-gate = 牌坊
name-sheep-20-bridge = 拱桥
name-sheep-21-knot = 中国结
name-sheep-22-bell = 古钟
name-sheep-23-mountain = 雪山
name-sheep-24-kite = 风筝
name-sheep-25-pine = 松树
name-sheep-26-pagoda = 宝塔
name-sheep-27-coin = 铜钱
name-sheep-28-panda = 熊猫
name-sheep-29-lotus = 莲花
name-sheep-30-tea-house = 茶馆
name-sheep-31-crab = 螃蟹
name-sheep-32-sheep = 绵羊
