fifteen-table-title = 15パズル
fifteen-table-tagline =
    タイルを滑らせて並べよう。
    数字でも、自分の写真でも。
fifteen-table-levels = 問題集
fifteen-table-status = { $width }×{ $height } · { $moves } 手
fifteen-table-set-board = { $size } 指定盤
fifteen-table-with-picture = { $size } 絵柄
fifteen-table-dnf = DNF
fifteen-table-not-in-line = 空きマスと同じ行か列のタイルだけ動かせます。
fifteen-table-already-solved = その盤面はすでに完成しています。
fifteen-table-picture-gone = 画像を読めないため、数字で表示します。

fifteen-table-pace = 手/秒
fifteen-table-average = ao{ $count }
fifteen-table-fewest-moves = 最少手数
fifteen-table-minutes =
    { $count ->
        [0] 1 分未満
       *[other] { $count } 分あまり
    }
fifteen-table-building = ソルバーを準備中（初回のみ）…
fifteen-table-hint-best = ここからの最短は { $count } 手です。
fifteen-table-hint-short = この手順は { $count } 手です。最短とは限りません。

fifteen-table-solved = 完成！
fifteen-table-took-searching = { $moves } 手で解きました。最短手順を探しています…
fifteen-table-took-best = { $moves } 手で解きました。最短は { $best } 手です。
fifteen-table-took-short = { $moves } 手で解きました。{ $best } 手でも解けます。
fifteen-table-took-fewest = { $moves } 手、最短で解きました。
fifteen-table-took-unbeaten = { $moves } 手で解きました。これより短い手順は見つかりません。
fifteen-table-watch-best = 短い手順を見る

fifteen-table-size = 列 × 行
fifteen-table-picture = 画像
fifteen-table-no-picture = 数字
fifteen-table-own-photo = 自分の写真…
fifteen-table-hover =
    { $pointing ->
        [finger] 指でなぞったタイルを動かす
       *[mouse] カーソルを重ねるだけで動かす
    }
fifteen-table-colors = タイルの色分け
fifteen-table-rows = 行ごと
fifteen-table-fringe = 外周ごと
fifteen-table-numbers = 画像の上の数字
fifteen-table-when-alike = 似たタイルがあるとき

fifteen-table-help-aim = タイルを空きマスへ滑らせ、左上から順に並べます。空きマスは最後です。どの盤面も必ず解けます。
fifteen-table-help-mouse =
    { $pointing ->
        [finger] 空きマスと同じ行か列のタイルをタップすると、間のタイルごと動きます。どこでもスワイプすればその向きに動き、指を離さず向きを変えると続けて動かせます。とても大きな盤は、二本指で移動や拡大ができます。
       *[mouse] 空きマスと同じ行か列のタイルをクリックすると、間のタイルごと動きます。ドラッグや、カーソルを重ねるだけの操作もできます。
    }
fifteen-table-help-times = タイム
fifteen-table-help-times-text = 最初の一手で計測が始まり、一時停止で止まります。手を止めている間は分だけを表示しますが、計測は続きます。ao5 と ao12 は直近 5 回、12 回から最速と最遅を除いた平均です。手助けを使った回は DNF です。途中でやめた回も、解き終えるまで DNF です。1 回なら最も遅いタイムとして扱い、2 回以上なら平均も DNF になります。
fifteen-table-help-picture = メニューの「自分の写真…」を選ぶと、好きな写真で遊べます。
fifteen-table-key-slide = その向きにタイルを動かす
fifteen-table-tip-click =
    { $pointing ->
        [finger] 空きマスと同じ行か列をタップ、またはスワイプ。
       *[mouse] 空きマスと同じ行か列のタイルをクリック。矢印キーでも動きます。
    }
fifteen-table-tip-order = タイルを順に並べます。まずは一番上の行から。
fifteen-table-tip-photo = メニューから自分の写真に変えられます。
