store-cannot-write = { $folder } に保存できません：{ $cause }。このまま遊べます。ゲームは終了するまで保持されます。
store-unreadable = { $file } を読み込めないため、そのままにしてあります：{ $cause }
store-damaged = { $file } が壊れています。
store-newer = { $file } は新しいバージョンの Teahouse のものなので、変更しません。このバージョンは隣に別のファイルを保存します。
store-restored = ファイルが壊れていたため、最後の正常なコピーを使います。壊れたファイルは { $file } に残してあります。
store-salvaged = 戦績のファイルが壊れていました。読み取れたゲームはすべて復元しました。壊れたファイルは { $file } に残してあります。
store-set-aside = ファイルが壊れていて正常なコピーもないため、最初から始めます。壊れたファイルは { $file } に残してあります。
store-with-reason =
    { $notice }
    { $reason }
