sheep-table-title = ひつじ
sheep-table-tagline =
    動物を三つずつ消そう。
    必ず解けます。
sheep-table-levels = 冒険
sheep-table-level-note =
    { $count } 枚
    { $difficulty }
sheep-table-status = 残り { $count } 枚
sheep-table-not-a-deal = ひつじのゲームではありません。リンクやコードは、ゲーム中のメニューから取得できます。

sheep-table-set-aside = 取り出す
sheep-table-undo = 戻す
sheep-table-shuffle = 混ぜる
sheep-table-revive = 復活
sheep-table-give-up = あきらめる
sheep-table-give-up-title = このゲームをあきらめますか？
sheep-table-full = トレイが満杯です。アイテムで続けられます。
sheep-table-way-back = 解ける所へ
sheep-table-solution = 解答を見る
sheep-table-help-reveals = この配置の解き方が分かってしまいます。補助ありとなり、再挑戦しても記録になりません。
sheep-table-went-back =
    { $count ->
        [0] 今の局面はまだ解けます。
       *[other] { $count } 手戻りました。ここからなら解けます。
    }
sheep-table-no-way-known = この配置の解は見つかりませんでした。
sheep-table-more-to-see =
    { $pointing ->
        [finger] ドラッグで残りが見えます。ピンチで縮小もできます。
       *[mouse] ドラッグで残りが見えます。ホイールで縮小もできます。
    }
sheep-table-hint-prop = ここからはアイテムを使えば勝てます。
sheep-table-hint-lost = ここからは取るだけでは勝てません。メニューから解ける所へ戻れます。
sheep-table-hint-guess = 確実な勝ち筋は見つかりません。これは有望な一手です。
sheep-table-lamp-winnable = まだ解けます
sheep-table-lamp-lost = アイテムが必要です
sheep-table-lamp-unknown = 解は未確認です

sheep-table-won = クリア！
sheep-table-won-text = { $count } 枚すべて消しました。
sheep-table-lost = 残念
sheep-table-lost-text = { $all } 枚中 { $cleared } 枚を消しました（{ $percent }%）。
sheep-table-lost-searching = どこで間違えたか調べています…
sheep-table-lost-at = 敗因は { $pick } 手目です。その直前までは、アイテムなしで解ける状態でした。
sheep-table-open-after =
    { $pick ->
        [0] 最初は解けました。その後の解は見つかっていません。
       *[other] { $pick } 手目まではまだ解けました。その後の解は見つかっていません。
    }
sheep-table-hopeless = あなたのせいではありません。この配置はアイテムなしでは解けません。
sheep-table-stars =
    { $props ->
        [0] { $help ->
            [0] アイテムも補助もなし！
           *[other] アイテムなし、補助あり
        }
       *[other] { $help ->
            [0] 補助なし、アイテムあり
           *[other] アイテムも補助もあり
        }
    }
sheep-table-flock = ひつじの群れ
sheep-table-streak = { $count } 連続！
sheep-table-round-one = 第一ラウンド。楽勝です！
sheep-table-round-two = 第二ラウンド。激ムズですが、必ず解けます。
sheep-table-share = 結果をシェア
sheep-table-share-paste = { $result } これを茶館に貼り付けると遊べます：
sheep-table-share-won =
    Teahouse ひつじ { $date }：{ $time } でクリア{ $help ->
        [0] ！
       *[other] （補助あり）。
    }
sheep-table-share-lost = Teahouse ひつじ { $date }：{ $percent }% まで進みました。

sheep-table-dealing = 難しさ
sheep-table-as-level = レベルのまま
sheep-table-easy = やさしい
sheep-table-normal = ふつう
sheep-table-hard = 難しい
sheep-table-brutal = 激難
sheep-table-original = 原作の確率
sheep-table-lamp = 「まだ解ける」ランプ（記録対象外）

sheep-table-help-aim = 明るい牌をトレイに入れ、同じ絵を三つそろえて消します。暗い牌は下敷きで、暗いほど深くにあります。数字は伏せ札の枚数です。全部消せば勝ち、トレイが満杯になると負けです。
sheep-table-help-props = アイテム
sheep-table-help-props-text = 「取り出す」はトレイの左の三枚を脇へ移します。後でまた取れます。「戻す」は直前の一手を戻します。「混ぜる」は解けるように並べ替えます。トレイがいっぱいになっても、一度だけ復活できます。
sheep-table-help-mouse =
    { $pointing ->
        [finger] タップで牌を取ります。ピンチで拡大縮小し、画面より大きい盤はドラッグで動かせます。
       *[mouse] クリックで牌を取ります。ホイールで拡大縮小し、ウィンドウより大きい盤はドラッグで動かせます。
    }
sheep-table-help-fair = 必ず解けます
sheep-table-help-fair-text = 「原作の確率」を選ばない限り、どの配置もアイテムなしで解けることが証明されています。メニューから解答を見たり、解ける所まで戻ったりできます。
sheep-table-help-flock = レベルやデイリーをクリアするたびに、牧場にひつじが増えます。デイリーを補助なしで解くと金のひつじが来ます。
sheep-table-key-cursor = 牌を選ぶ
sheep-table-key-props = 取り出す、戻す、混ぜる、復活
sheep-table-key-zoom = 拡大・縮小
sheep-table-tip-pick =
    { $pointing ->
        [finger] 明るい牌をタップ。同じ牌が三つそろうと消えます。
       *[mouse] 明るい牌をクリック。同じ牌が三つそろうと消えます。
    }
sheep-table-tip-tray = トレイがいっぱいになると負けです。空きを残しましょう。
sheep-table-tip-help =
    { $pointing ->
        [finger] 困ったらアイテムを使うか、電球でヒントを見ましょう。
       *[mouse] 困ったらアイテムを使うか、H でヒントを見ましょう。
    }
