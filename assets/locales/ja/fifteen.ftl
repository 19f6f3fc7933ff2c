## Sizes and boards

fifteen-size-malformed = 「{ $text }」はサイズとして読めません。4x4 のように「列数x行数」で書いてください。
fifteen-size-out-of-range = { $size } の盤面は作れません。各辺は { $least } から { $most } までです。
fifteen-board-empty = 盤面にマスがありません。次のように行ごとに書いてください: 1 2 3/4 5 6/7 0 8
fifteen-board-not-a-tile = { $row } 行目の「{ $word }」は、ピースの番号でも空きマス（0、_、.）でもありません。
fifteen-board-run-together = 「{ $word }」はマスの区切りがわかりません。スペースかカンマで区切ってください。
fifteen-board-ragged = { $row } 行目は { $cells } マスですが、盤面の幅は { $width } マスです。
fifteen-board-not-square = { $cells } マスでは正方形になりません。行を / で区切るか、3x2:1,2,3,4,5,0 のようにサイズを先に書いてください。
fifteen-board-wrong-count = { $size } の盤面は { $needed } マスですが、{ $cells } マス書かれています。
fifteen-board-too-large = { $word } 番のピースはありません。{ $size } の盤面のピースは 1 から { $last } までです。
fifteen-board-no-gap = 盤面に空きマスがありません。0、_、. のいずれかで書いてください。
fifteen-board-two-gaps = 盤面に空きマスが複数あります。
fifteen-board-twice = { $tile } 番のピースが重複していて、{ $missing } 番がありません。
fifteen-not-a-code = { $seed }盤面の場合：{ $board }
fifteen-unsolvable = この盤面は解けません。スライドでは二つのピースだけを入れ替えられず、最後にその入れ替えが一つ残ります。{ $first } と { $second } を入れ替えると解けるようになります。

## Moves

fifteen-no-such-slide = その向きに動かせるピースはありません。
fifteen-already-solved = パズルはすでに完成しています。
fifteen-moves-cancel-out = その手順は完成形に戻るので、遊べる盤になりません。
fifteen-moves-go-on = { $moves } 手目で完成しますが、手順がその先も続いています。
fifteen-moves-leave-board = { $number } 手目は動かせません。空きマスのその側にタイルがありません。
fifteen-moves-fall-short = 最後まで動かしても、{ $tiles } 枚が正しい位置にありません。
fifteen-moves-fit-no-board = その手順は { $most }×{ $most } までの盤のスクランブルでも解でもありません。途中で盤の外に出ます。
fifteen-method-place = { $tile } を正しい位置へ。空きを前に回り込ませて一歩進め、それを繰り返します。
fifteen-method-park =
    { $row ->
        [1] 行の最後の二つは一緒に入れます。まず { $tile } を角（{ $other } の位置）に置きます。
       *[other] 最後の二行は一列ずつ。まず { $tile } を一つ下（{ $other } の位置）に置きます。
    }
fifteen-method-follow =
    { $row ->
        [1] 角はそのままにして、{ $tile } をその真下に運びます。
       *[other] そのタイルはそのままにして、{ $tile } をその右隣に運びます。
    }
fifteen-method-untangle =
    { $row ->
        [1] { $tile } と { $other } は一緒に入れます。回して { $tile } を角に、{ $other } をその下にします。
       *[other] { $tile } と { $other } は一緒に入れます。回して { $tile } を下に、{ $other } をその右にします。
    }
fifteen-method-turn-in =
    { $row ->
        [1] 入れましょう。{ $tile } を左へ、続けて { $other } を上へ。
       *[other] 入れましょう。{ $tile } を上へ、続けて { $other } を左へ。
    }
fifteen-method-rotate = 残りは三つ。ぐるりと回せば完成です。

## Commands

fifteen-cli-seed = シード: { $seed }
fifteen-cli-shortest = { $length } 手（最短）: { $moves }
fifteen-cli-short = { $length } 手（最短とは限りません）: { $moves }
fifteen-cli-building = ソルバーの表を作成しています
fifteen-cli-searching = { $length } 手の解を探しています（これより短い解はありません）

## Levels

name-fifteen-01-first-steps = はじめの一歩
name-fifteen-02-eight = 8パズル
name-fifteen-03-teapot = 急須
name-fifteen-04-corridor = 渡り廊下
name-fifteen-05-long-way-home = 遠い帰り道
name-fifteen-06-lanterns = ちょうちん
name-fifteen-07-classic = 定番の15パズル
name-fifteen-08-magic-square = 魔方陣
name-fifteen-09-lake = 湖
name-fifteen-10-garden = 庭園
name-fifteen-11-eighty-moves = 八十手
name-fifteen-12-hundred = 百マス
