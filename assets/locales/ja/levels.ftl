levels-no-level = これはステージのファイルではありません。ステージは `Sheep(`、`Fifteen(`、`Doudizhu(` のどれかで始めます。原作のマップと、KMahjongg、Kyodai、GNOME Mahjongg のレイアウトも開けます。
levels-misspelt-game = `{ $found }` というゲームはありません。`{ $meant }` の間違いではありませんか？
levels-other-game = これは `{ $game }` のステージです。ここでは `{ $wanted }` のステージが必要です。

levels-row-character = 行の中で `{ $found }` は使えません。牌は `#`、空きは `.`、絵柄を固定する牌は `a` から `p` の文字で書きます。
levels-off-grid = 位置は牌の 1/8 刻みで、{ $found } は刻みに合いません。{ $below } か { $above } にしてください。
levels-other-tile = もう一方は { $line } 行目にあります。どちらかを動かすか、別の層に置いてください。
levels-too-many-layers = 層の数が上限の { $limit } を超えています。

levels-map-layer = マップの層の名前は番号にします。{ $found } は番号ではありません。
levels-map-layer-twice = 第 { $layer } 層が重複しています。
levels-map-key = この牌には `{ $found }` がありますが、`{ $name }` がありません。キーの名前を直すか、`{ $name }` を追加してください。
levels-map-other-layer = この `layerNum` は、牌が書かれている層と一致しません。
levels-map-kinds = マップの絵柄が { $count } 種類あり、上限の { $limit } 種類を超えています。
levels-layout-version = 読み込める KMahjongg のレイアウトは、バージョン 1.0 と 1.1 だけです。
levels-layout-size = `{ $found }` はサイズとして読めません。幅、高さ、層の数は `w32`、`h16`、`d5` のように書きます。
levels-layout-no-height = 1 層の行数が指定されていません。この行の下に `h16` のような行を追加してください。
levels-layout-cell = レイアウトの中で `{ $found }` は使えません。牌は上の行に `12`、下の行に `43` と書き、空きは `.` と書きます。
levels-layout-wide-row = この行はレイアウトの幅（{ $width } マス）を超えています。
levels-layout-rows = レイアウトのサイズでは全部で { $expected } 行のはずですが、ファイルには { $rows } 行あります。
levels-map-number = ここには `{ $found }` ではなく整数が必要です。
levels-map-position = `{ $found }` は位置ではありません。2.5 のように牌の数で書きます。上限は 10000 です。
levels-broken-xml = XML がここから壊れているか、途中で切れています。
levels-kyodai-length = Kyodai のレイアウトの 3 行目は 3400 桁ですが、ここは { $count } 桁です。
levels-kyodai-cell = Kyodai のレイアウトに `{ $found }` は使えません。牌は 1、空きは 0 と書きます。
levels-no-such-part = この番号のレイアウトはありません。全部で { $count } 個です。
levels-more-parts = { $count } 個のレイアウトの 1 つ目です。次は `{ $file }#2` です。
levels-trim-advice = ウィンドウで開くか `teahouse sheep import --trim` を使うと、一番上の 1、2 枚を取り除けます。
levels-trim-offer = このレイアウトの牌は { $count } 枚ですが、3 の倍数が必要です。自分のレベルにコピーして、一番上の { $over } 枚を取り除きますか？

levels-size-pair = サイズは列数、行数の順に二つの数で `(5, 4)` のように書きます。
levels-board-and-walk = 固定の `board` はシャッフルされません。`walk` か `board` のどちらかを削除してください。
levels-board-and-size = この盤面は { $size } で、`size` と一致しません。固定の `board` に `size` は不要です。
levels-board-solved = この盤面はすでに完成しています。タイルをいくつか動かすか、代わりに `size` を指定してください。
levels-picture = 画像 `{ $path }` を使えません。{ $cause }
levels-picture-missing = ステージと同じフォルダーにそのファイルが見つかりません。
levels-picture-outside = ステージと同じフォルダーかその下に置き、相対パスで指定してください。

levels-code-names-file = このコードは相手のパソコンにあるファイルを指しています。もう一度コピーしてもらってください。新しいコードにはステージそのものが入ります。
levels-code-cut-off = このコードは途中で切れているか、壊れています。最後の数字までコピーし直してください。
levels-code-newer = これは新しいバージョンの Teahouse のコードです。アップデートしてから遊んでください。
levels-code-unusable = このコードのステージは遊べません。{ $cause }

levels-passed = { $path }：問題なし
levels-failed = { $path }：{ $count } 件の問題
levels-warning = 警告：{ $problem }
levels-nothing-to-check = フォルダーにステージもパックもありません。
levels-landlord-loses = 農民が最善を尽くすと、地主はこの詰め問題に勝てません。
levels-no-win-found = 短時間の探索では、アイテムなしでクリアする手順が見つかりませんでした。固定する絵柄を減らすか、トレイを大きくしてみてください。
