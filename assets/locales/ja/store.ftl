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
