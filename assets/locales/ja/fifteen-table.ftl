fifteen-table-title = 15パズル
fifteen-table-tagline =
    タイルを滑らせて並べよう。
    数字でも、自分の写真でも。
fifteen-table-levels = 問題集
fifteen-table-status = { $width }×{ $height } · { $moves } 手
fifteen-table-set-board = { $size } 指定盤
fifteen-table-with-picture = { $size } 絵柄
fifteen-table-in-run = { $size } { $run }
fifteen-table-dnf = DNF
fifteen-table-not-in-line = 空きマスと同じ行か列のタイルだけ動かせます。
fifteen-table-already-solved = その盤面はすでに完成しています。
fifteen-table-picture-gone = 画像を読めないため、数字で表示します。

fifteen-table-pace = 手/秒
fifteen-table-average = ao{ $count }
fifteen-table-fewest-moves = 最少手数
fifteen-table-building = ソルバーを準備中（初回のみ）…
fifteen-table-hint-best = ここからの最短は { $count } 手です。
fifteen-table-hint-short = この手順は { $count } 手です。最短とは限りません。

fifteen-table-solved = 完成！
fifteen-table-took-searching = { $moves } 手で解きました。最短手順を探しています…
fifteen-table-took-best = { $moves } 手で解きました。最短は { $best } 手です。
fifteen-table-took-short = { $moves } 手で解きました。{ $best } 手でも解けます。
fifteen-table-took-fewest = { $moves } 手、最短で解きました。
fifteen-table-took-unbeaten = { $moves } 手で解きました。これより短い手順は見つかりません。
fifteen-table-took-run = { $boards } 面を続けて解きました。
fifteen-table-copy-scramble = スクランブル
fifteen-table-no-solution = この盤は未完成のため、コピーできる解がありません。
fifteen-table-copy-solution = 手順
fifteen-table-splits-are =
    { $rows ->
        [1] 行ごと
       *[other] 外周ごと
    }：{ $times }
fifteen-review =
    残り { $left } 手{ $wasted ->
        [0] {""}
       *[other] ・{ $wasted } 手のむだ
    }
fifteen-review-unknown = 最短は不明
fifteen-session = セッション
fifteen-session-setting = セッションを表示
fifteen-session-solves = { $count } 回
fifteen-session-scramble = 混ぜる
fifteen-session-space = スペースキー。始めた分は DNF になります。
fifteen-session-line = #{ $number } · { $time }
fifteen-session-moves = { $moves } 手
fifteen-session-current = 現在
fifteen-session-single = 単発
fifteen-session-how = このサイズと種目の最近 { $most } 回の記録です。選ぶと再生します。途中でやめたものやヒントを使ったものは DNF で、後で完成させても変わりません。
fifteen-session-unfinished = この盤は未完成のため、まだリプレイがありません。続きを解けますが、セッションでは DNF のままです。
fifteen-session-export = CSV 出力
fifteen-session-new = 新セッション
fifteen-session-begun = 新しいセッションです。これまでの結果は統計に残ります。
fifteen-lesson = レッスン
fifteen-lesson-setting = 一行ずつの解き方
fifteen-lesson-follow = 矢印に従いましょう。旗が目的地です。
fifteen-lesson-done = 解き方はこれだけです。一行ずつ、最後の二行は一列ずつ。
fifteen-lesson-next = 次は 4×4
fifteen-lesson-hints = 設定でヒントを「一行ずつ」にすると、どの盤でも使えます。
fifteen-cutting = 写真を切り分ける
fifteen-cutting-how =
    { $pointing ->
        [finger] ドラッグで移動、ピンチで拡大。
       *[mouse] ドラッグで移動、ホイールで拡大。
    }
fifteen-cutting-done = 切り分ける
fifteen-table-watch-best = 短い手順を見る

fifteen-table-size = 列 × 行
fifteen-table-picture = 画像
fifteen-table-no-picture = 数字
fifteen-table-own-photo = 自分の写真…
fifteen-table-run = 種目
fifteen-table-single = 一面
fifteen-table-relay = リレー
fifteen-table-marathon = マラソン { $boards }
fifteen-table-keys = キー
fifteen-table-arrows = 矢印
fifteen-table-keys-move = キーで動くのは
fifteen-table-a-tile = タイル
fifteen-table-the-gap = 空き（反転）
fifteen-table-keys-shift = この設定では、誤操作を防ぐため H・A・P・M に Shift が必要です。
fifteen-table-board-scale = 盤の表示サイズ
fifteen-table-splits = ラップ
fifteen-table-shortest = 最短
fifteen-table-row-by-row = 一行ずつ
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
fifteen-table-help-times-text = 最初の一手で計測が始まり、一時停止で止まります。ao5 は直近 5 回から最速と最遅を除いた平均で、ao12・ao50・ao100 は両端を 1・3・5 回ずつ除きます。補助ありと途中でやめた分は DNF です。DNF は最も遅い記録として扱い、除ききれないと平均も DNF になります。
fifteen-table-help-session = セッションでは結果が盤の横に並び、途中に画面は出ません。リレーは選んだサイズから 2×2 まで、マラソンは同じサイズを続けて解きます。D2 R3 U のような手順も貼り付けられます。スクランブルならその盤になり、この盤の解なら再生されます。
fifteen-table-help-picture = メニューの「自分の写真…」を選ぶと、好きな写真で遊べます。
fifteen-table-key-slide = その向きにタイルを動かす
fifteen-table-key-letters = 設定で選ぶと同じく動かせます。そのとき下の文字キーには Shift が必要です。
fifteen-table-key-scramble = セッション中：混ぜ直す
fifteen-table-tip-click =
    { $pointing ->
        [finger] 空きマスと同じ行か列をタップ、またはスワイプ。
       *[mouse] 空きマスと同じ行か列のタイルをクリック。矢印キーでも動きます。
    }
fifteen-table-tip-order = 上の行から順に並べましょう。メニューにレッスンがあります。
fifteen-table-tip-photo = メニューから自分の写真に変えられます。
