## Sizes and boards

fifteen-size-malformed = 「{ $text }」はサイズとして読めません。4x4 のように「列数x行数」で書いてください。
fifteen-size-out-of-range = { $size } の盤面は作れません。各辺は { $least } から { $most } までです。
fifteen-board-empty = 盤面にマスがありません。次のように行ごとに書いてください: 1 2 3/4 5 6/7 0 8
fifteen-board-not-a-tile = { $row } 行目の「{ $word }」は、ピースの番号でも空きマス（0、_、.）でもありません。
fifteen-board-ragged = { $row } 行目は { $cells } マスですが、盤面の幅は { $width } マスです。
fifteen-board-not-square = { $cells } マスでは正方形になりません。行を / で区切るか、3x2:1,2,3,4,5,0 のようにサイズを先に書いてください。
fifteen-board-wrong-count = { $size } の盤面は { $needed } マスですが、{ $cells } マス書かれています。
fifteen-board-too-large = { $word } 番のピースはありません。{ $size } の盤面のピースは 1 から { $last } までです。
fifteen-board-no-gap = 盤面に空きマスがありません。0、_、. のいずれかで書いてください。
fifteen-board-two-gaps = 盤面に空きマスが複数あります。
fifteen-board-twice = { $tile } 番のピースが重複していて、{ $missing } 番がありません。
fifteen-unsolvable = この盤面は解けません。スライドでは二つのピースだけを入れ替えられず、最後にその入れ替えが一つ残ります。{ $first } と { $second } を入れ替えると解けるようになります。

## Moves

fifteen-no-such-slide = その向きに動かせるピースはありません。
fifteen-already-solved = パズルはすでに完成しています。
