store-cannot-write = { $folder } に保存できません：{ $cause }。このまま遊べます。ゲームは終了するまで保持されます。
store-unreadable = { $file } を読み込めないため、そのままにしてあります：{ $cause }
store-damaged = { $file } が壊れています。
store-newer = { $file } は新しいバージョンの Teahouse のものなので、変更しません。このバージョンは隣に別のファイルを保存します。
store-restored = ファイルが壊れていたため、最後の正常なコピーを使います。壊れたファイルは { $file } に残してあります。
store-salvaged = 戦績のファイルが壊れていました。読み取れたゲームはすべて復元しました。壊れたファイルは { $file } に残してあります。
store-set-aside = ファイルが壊れていて正常なコピーもないため、最初から始めます。壊れたファイルは { $file } に残してあります。
store-diverged = このゲームは別のウィンドウでも進められました。両方とも残しますが、こちらは記録になりません。
store-settings-mistake = 設定に誤りがあります。直すまでは初期値を使います。{ $reason }
store-with-reason =
    { $notice }
    { $reason }

store-settings-pair = ここには `(4, 4)` のように、幅と高さの 2 つの数を書きます。
store-settings-heading =
    Teahouse の設定です。ウィンドウを閉じてから編集してください。省いた項目は初期値になります。
    ウィンドウで設定を変えると、その値だけが書き換わります。
store-settings-choices = 次のいずれか：{ $choices }
store-settings-percent = パーセント、{ $least } から { $most } まで
store-settings-pack = `teahouse pack list` にある名前を引用符で囲みます。None は標準のパック
store-settings-window-size = （幅, 高さ）、または None
store-settings-tips = このリストを空にすると、案内がもう一度表示されます
store-settings-board-size = （列, 行）、それぞれ 2 から 20 まで

store-listed =
    { $game }：{ $outcome ->
        [won] 勝ち
        [lost] 負け
       *[playing] プレイ中
    }、{ $moves } 手
store-listed-with-id = { $line } ({ $id })
store-none = 保存されたゲームはありません。

store-exported = ゲーム、記録、ステージ、パック、設定を { $file } に書き出しました。
store-export-in-the-way = { $file } はすでにあり、以前に書き出したファイルでもありません。別の名前にしてください。
store-export-not-written = { $file } に書き込めません：{ $cause }
store-export-unreadable = { $file } を読み込めないため、書き出しませんでした：{ $cause }
store-export-failed = 書き出せませんでした：{ $cause }
store-export-too-large = 書き出せるのは { $limit } MiB、{ $files } ファイルまでで、これを超えています。大きなパックは外して、別に移してください。
store-import-refused = { $file } からは何も読み込みませんでした。{ $cause }
store-import-no-export = Teahouse が書き出したファイルではありません。
store-import-cut-short = 壊れているか、途中で切れています。もう一度コピーしてください。
store-import-damaged = 中の `{ $entry }` が壊れているか、本来入っていないはずのものです。
store-import-outside = 中の `{ $entry }` が Teahouse のフォルダーの外を指しています。
store-import-newer = 新しいバージョンの Teahouse のものです。先に更新してください。
store-import-stopped = 読み込みが途中で止まりました：{ $cause }。失われたものはなく、もう一度読み込めば完了します。
store-imported-nothing = このファイルの内容は、すべてすでにあります。
store-imported = 読み込みました：{ $list }。
store-imported-with-twins = 読み込みました：{ $list }。そのうち { $count } 件は手元のものと違うため、両方とも残しました。
store-imported-and = { $list }、{ $part }
store-imported-saves = 途中のゲーム { $count } 件
store-imported-records = 結果 { $count } 件
store-imported-levels = ステージ { $count } 個
store-imported-packs = パック { $count } 個
store-imported-drafts = 下書き { $count } 件
store-imported-settings = 設定 { $count } 項目
