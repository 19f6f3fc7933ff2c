## Kinds of play

doudizhu-kind-solo = シングル
doudizhu-kind-pair = ペア
doudizhu-kind-trio = スリーカード
doudizhu-kind-trio-solo = スリーカードと1枚
doudizhu-kind-trio-pair = スリーカードとペア
doudizhu-kind-solo-chain = ストレート
doudizhu-kind-pair-chain = 連続ペア
doudizhu-kind-trio-chain = 飛行機
doudizhu-kind-plane-solos = 飛行機（シングル付き）
doudizhu-kind-plane-pairs = 飛行機（ペア付き）
doudizhu-kind-four-solos = フォーカードと2枚
doudizhu-kind-four-pairs = フォーカードと2ペア
doudizhu-kind-bomb = 爆弾
doudizhu-kind-soft-bomb = ソフト爆弾
doudizhu-kind-wild-bomb = ワイルド爆弾
doudizhu-kind-rocket = ロケット

## What a seat says

doudizhu-say-bid = { $points }点
doudizhu-say-no-bid = 降りる
doudizhu-say-call = 地主になる
doudizhu-say-rob = 地主を奪う
doudizhu-say-no-rob = 奪わない
doudizhu-say-double = ダブル
doudizhu-say-no-double = ダブルなし
doudizhu-say-show = 公開する
doudizhu-say-no-show = 公開しない
doudizhu-say-pass = パス

## Computer players

doudizhu-skill-easy = かんたん
doudizhu-skill-normal = ふつう
doudizhu-skill-expert = 達人

## Refused moves

doudizhu-game-over = 対局は終了しています。
doudizhu-not-your-turn = まだあなたの番ではありません。
doudizhu-not-now = 今はその操作はできません。
doudizhu-bid-out-of-range = 宣言できるのは{ $least }点以上、3点以下です。
doudizhu-no-cards = 出すカードを選んでください。
doudizhu-not-held = { $card } は手札にありません。
doudizhu-no-play = このカードの組み合わせは役になりません。
doudizhu-must-lead = 最初に出す番ではパスできません。
doudizhu-wrong-kind = { $played }は{ $wanted }の上に出せません。
doudizhu-wrong-length = { $kind }は場と同じ{ $count }枚で出してください。
doudizhu-too-low = 場より強い{ $kind }を出してください。
doudizhu-weaker-bomb = 爆弾はソフト、通常、ワイルド四枚の順に強く、これでは足りません。
doudizhu-rocket-stands = ロケットに勝てる役はありません。

## Cards and endgames as they are written

doudizhu-no-such-rank = 「{ $text }」はランクではありません。ランクは 3 4 5 6 7 8 9 T J Q K A 2 で、小ジョーカーは B、大ジョーカーは R と書きます。
doudizhu-no-such-card = 「{ $text }」はカードではありません。3d、Ts、B、R のように書きます。
doudizhu-joker-or-jack = 「{ $text }」はジョーカーだけとも、J を含むとも読めます。小ジョーカーは B、大ジョーカーは R と書き、J もあれば JB、JR のように先に書いてください。
doudizhu-no-slash = カードの間に「{ $text }」は書けません。手札は 34AA2/QQK のように / で区切ってください。
doudizhu-too-many = { $rank } が多すぎます。1組には{ $limit }枚しかありません。
doudizhu-hand-count = 詰め問題の手札は2人分か3人分ですが、{ $count }人分あります。1行に書くときは 34AA2/QQK のように / で区切ります。
doudizhu-hand-empty = { $hand }人目の手札が空です。
doudizhu-in-hand = { $hand }人目の手札：{ $reason }
doudizhu-not-a-code = 「{ $text }」はシード（42 や 42 no-shuffle）でも、/ で区切った手札（34AA2/QQK など）でもありません。

## Positions that no game leads to

doudizhu-hole-size = 底札は3枚ですが、{ $count }枚あります。
doudizhu-in-turn = { $turn }手目：{ $reason }
doudizhu-already-over = { $turn }手目で手札がなくなるため、対局は続きません。
doudizhu-out-of-turn = この手順の後は席{ $seat }の番です。
doudizhu-hand-size = この手順の後、手札は{ $count }枚のはずです。
doudizhu-hole-not-held = 地主がこの底札を持っていたはずがありません。

## The commands

doudizhu-cli-deal =
    シード { $seed }
    席0：{ $first }
    席1：{ $second }
    席2：{ $third }
    底札：{ $hole }
doudizhu-cli-seed = シード { $seed }
doudizhu-cli-play = { $kind }、ランク { $rank }
doudizhu-cli-no-cards = カードが指定されていません。
doudizhu-cli-one-slash = 手札と、場の役を1つまで書いてください。例：8888TT22/QQ
doudizhu-cli-last-no-play = 場のカード { $cards } は役になりません。
doudizhu-cli-no-such-reading = { $cards } は { $reading } として出せません。ほかのカードの代わりになるのは --wild で指定したランクだけです。
doudizhu-cli-nothing-beats = 手札に { $cards } に勝てる役はありません。
doudizhu-cli-landlord-wins = 地主は { $cards } から出せば勝てます。
doudizhu-cli-landlord-loses = 農民が最善を尽くせば地主の負けです。
doudizhu-cli-undecided = 結論が出る前に時間切れになりました。
doudizhu-cli-solving = 詰め問題を解いています
doudizhu-cli-bad-request = seat、hand、hole、plays を持つリクエストではありません：{ $cause }
doudizhu-cli-in-field = 「{ $field }」の誤り：{ $reason }
doudizhu-cli-match =
    { $first }対{ $second }、各配札を役を入れ替えて2回対局（配札 { $deals } 通り、最初のシード { $seed }）
    勝率：{ $rate } 対 { $other }、± { $error }
    { $first }：地主で { $landlord }、農民で { $farmers }、1局平均 { $points } 点

## The built-in puzzles

name-doudizhu-01-first-sip = 最初のひと口
name-doudizhu-02-warm-the-pot = 急須を温めて
name-doudizhu-03-two-guests = 二人の客
name-doudizhu-04-small-change = 小銭
name-doudizhu-05-loose-leaves = ばらの茶葉
name-doudizhu-06-last-cup = 最後の一杯
name-doudizhu-07-side-door = 勝手口
name-doudizhu-08-slow-pour = ゆっくり注ぐ
name-doudizhu-09-stone-steps = 石段
name-doudizhu-10-paper-fan = 扇子
name-doudizhu-11-second-steep = 二煎目
name-doudizhu-12-corner-table = 隅の席
name-doudizhu-13-bamboo-blind = すだれ
name-doudizhu-14-rising-steam = 立ちのぼる湯気
name-doudizhu-15-lantern-light = 灯りの下
name-doudizhu-16-borrowed-umbrella = 借りた傘
name-doudizhu-17-narrow-bridge = 一本橋
name-doudizhu-18-night-market = 夜市
name-doudizhu-19-cracked-cup = ひびの入った茶碗
name-doudizhu-20-autumn-rain = 秋雨
name-doudizhu-21-crossed-chopsticks = 交差した箸
name-doudizhu-22-hidden-spring = 隠れた泉
name-doudizhu-23-bitter-leaf = 苦い茶葉
name-doudizhu-24-mountain-pass = 峠
name-doudizhu-25-iron-kettle = 鉄瓶
name-doudizhu-26-empty-city = 空城の計
name-doudizhu-27-tiger-leaves-the-hill = 虎を誘い出す
name-doudizhu-28-silk-thread = 絹の糸
name-doudizhu-29-dragon-well = 竜の井戸
name-doudizhu-30-the-old-master = 老師
