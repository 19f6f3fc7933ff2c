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
doudizhu-kind-rocket = ロケット

## What a seat says

doudizhu-say-bid = { $points }点
doudizhu-say-no-bid = 降りる
doudizhu-say-call = 地主になる
doudizhu-say-rob = 地主を奪う
doudizhu-say-no-rob = 奪わない
doudizhu-say-double = ダブル
doudizhu-say-no-double = ダブルなし
doudizhu-say-pass = パス

## Computer players

doudizhu-skill-easy = かんたん
doudizhu-skill-normal = ふつう
doudizhu-skill-expert = 達人

## Refused moves

doudizhu-game-over = 対局は終了しています。
doudizhu-not-now = 今はその操作はできません。
doudizhu-bid-out-of-range = 宣言できるのは{ $least }点以上、3点以下です。
doudizhu-no-cards = 出すカードを選んでください。
doudizhu-not-held = { $card } は手札にありません。
doudizhu-no-play = このカードの組み合わせは役になりません。
doudizhu-must-lead = 最初に出す番ではパスできません。
doudizhu-wrong-kind = { $played }は{ $wanted }の上に出せません。
doudizhu-wrong-length = { $kind }は場と同じ{ $count }枚で出してください。
doudizhu-too-low = 場より強い{ $kind }を出してください。
doudizhu-rocket-stands = ロケットに勝てる役はありません。

## Cards and endgames as they are written

doudizhu-no-such-rank = 「{ $text }」はランクではありません。ランクは 3 4 5 6 7 8 9 T J Q K A 2 B R です。
doudizhu-no-such-card = 「{ $text }」はカードではありません。3d、Ts、B、R のように書きます。
doudizhu-too-many = { $rank } が多すぎます。1組には{ $limit }枚しかありません。
doudizhu-hand-count = 詰め問題の手札は2人分か3人分ですが、{ $count }人分あります。
doudizhu-hand-empty = { $hand }人目の手札が空です。
doudizhu-in-hand = { $hand }人目の手札：{ $reason }

## Positions that no game leads to

doudizhu-hole-size = 底札は3枚ですが、{ $count }枚あります。
doudizhu-in-turn = { $turn }手目：{ $reason }
doudizhu-already-over = { $turn }手目で手札がなくなるため、対局は続きません。
doudizhu-out-of-turn = この手順の後は席{ $seat }の番です。
doudizhu-hand-size = この手順の後、手札は{ $count }枚のはずです。
doudizhu-hole-not-held = 地主がこの底札を持っていたはずがありません。
