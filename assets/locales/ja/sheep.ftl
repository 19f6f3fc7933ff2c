## What is wrong with a layout

sheep-no-tiles = ステージにタイルがありません。
sheep-too-many-tiles = タイルが { $count } 枚あり、上限の { $limit } 枚を超えています。
sheep-not-triples = タイルは { $count } 枚で、3 の倍数ではありません。{ $add } 枚足すか、{ $remove } 枚減らしてください。
sheep-kinds-out-of-range = 絵柄は 1 から { $limit } 種類までです。{ $kinds } 種類にはできません。
sheep-tray-out-of-range = トレイは { $least } から { $most } マスまでです。{ $tray } マスにはできません。
sheep-too-far-out = タイルが遠すぎます。原点からタイル { $limit } 枚分までです。
sheep-overlap = 同じ層のタイルが重なっています。
sheep-unknown-kind = { $kind } 番の絵柄はありません。{ $limit } 種類の絵柄には 0 から番号が付いています。
sheep-too-many-fixed-kinds = 固定された絵柄は { $fixed } 種類ですが、ステージの絵柄は { $kinds } 種類です。
sheep-cannot-top-up = 固定された絵柄を 3 枚組にできません。未固定のタイルが { $needed } 枚必要ですが、{ $free } 枚しかありません。

## Refused moves

sheep-game-over = ゲームは終わっています。
sheep-not-in-play = そのタイルは場にありません。
sheep-covered = そのタイルはほかのタイルの下になっています。
sheep-tray-full = トレイがいっぱいです。
sheep-revive-used = 復活できるのは 1 ゲームに 1 回だけです。
sheep-prop-used-up = そのアイテムはもう残っていません。
sheep-tray-empty = トレイに取り出せるタイルがありません。
sheep-nothing-to-undo = 戻せるタイルがありません。
sheep-nothing-to-shuffle = 残りのタイルが少なく、シャッフルできません。
sheep-tray-not-full = 復活できるのはトレイがいっぱいのときだけです。
sheep-false-shuffle = そのシャッフルは場のタイルと合いません。

## Dealing

sheep-deal-impossible = このステージはどう配ってもクリアできません。ほかのタイルが何であっても、固定された絵柄でトレイが埋まります。固定を減らすか、トレイを広げてください。
sheep-deal-not-found = 固定された絵柄のままでは、クリアできる配置が見つかりませんでした。固定を減らすか、トレイを広げてください。
sheep-deal-cancelled = 配るのを中止しました。

## Commands

sheep-dealt = シード { $seed }、タイル { $tiles } 枚、トレイ { $tray } マス。各タイルは番号と絵柄で示します。
sheep-layer = 第 { $layer } 層：
sheep-winnable = クリアできます。この順に取ります：{ $picks }
sheep-unwinnable = アイテムなしではクリアできません。
sheep-undecided = 時間切れのため判定できません。--seconds で時間を延ばせます。
sheep-no-promise = この配置がクリアできる保証はありません。
sheep-no-solution-found = このステージはすべての絵柄が固定されているため、そのまま配ります。クリアする手順は見つかりませんでした。
sheep-not-a-deal = JSON 形式の配置ではありません（tray と、[x, y, layer, kind] の形の tiles が必要です）：{ $cause }
sheep-kind-not-triples = { $kind } 番の絵柄は { $count } 枚で、3 の倍数ではありません。
sheep-at-tile = { $tile } 番のタイル：{ $problem }

## The campaign

name-sheep-01-tea-tray = 茶盆
name-sheep-02-mooncake = 月餅
name-sheep-03-rice-ball = おにぎり
name-sheep-04-heart = ハート
name-sheep-05-teacup = ティーカップ
name-sheep-06-butterfly = 蝶
name-sheep-07-fish = 金魚
name-sheep-08-mushroom = きのこ
name-sheep-09-boat = 帆かけ舟
name-sheep-10-fan = 扇
name-sheep-11-lantern = 提灯
name-sheep-12-umbrella = 和傘
name-sheep-13-teapot = 急須
name-sheep-14-cat = 招き猫
name-sheep-15-rabbit = 月のうさぎ
name-sheep-16-moon = 三日月
name-sheep-17-gourd = ひょうたん
name-sheep-18-turtle = 亀
name-sheep-19-gate = 鳥居
name-sheep-20-bridge = 太鼓橋
name-sheep-21-knot = 飾り結び
name-sheep-22-bell = 釣鐘
name-sheep-23-mountain = 雪の峰
name-sheep-24-kite = 凧
name-sheep-25-pine = 松
name-sheep-26-pagoda = 仏塔
name-sheep-27-coin = 古銭
name-sheep-28-panda = パンダ
name-sheep-29-lotus = 蓮の花
name-sheep-30-tea-house = 茶屋
name-sheep-31-crab = 蟹
name-sheep-32-sheep = ひつじ
