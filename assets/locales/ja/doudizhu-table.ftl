doudizhu-table-title = 闘地主
doudizhu-table-tagline =
    地主と農民の勝負。
    相手は手札をのぞきません。
doudizhu-table-endgames = 詰め闘地主
doudizhu-table-level-note = { $count } 枚対 { $against } 枚
doudizhu-table-endgame-status = 詰め闘地主 · 先に上がろう
doudizhu-table-bidding = 地主決め
doudizhu-table-redeal = 全員パス。配り直します
doudizhu-table-stake = 倍率 ×{ $stake }
doudizhu-table-all-deals = すべての対局

doudizhu-table-you = あなた
doudizhu-table-left = 上家
doudizhu-table-right = 下家
doudizhu-table-landlord = 地主
doudizhu-table-farmer = 農民
doudizhu-table-you-as = あなた · { $role }
doudizhu-table-score = 累計 { $points }
doudizhu-table-small-joker = 小王
doudizhu-table-big-joker = 大王

doudizhu-table-play = 出す
doudizhu-table-your-lead = あなたの番です。好きな役を出せます
doudizhu-table-to-beat = 場の役：{ $kind }
doudizhu-table-nothing-beats = 出せる札がありません
doudizhu-table-choose-first = 先に ← と → で選んでください。
doudizhu-table-no-undo = 出した札は戻せません。戻せるのは詰め闘地主だけです。
doudizhu-table-hint-lost = 地主はもう勝てません。一手戻して別の手を試しましょう。
doudizhu-table-hint-guess = カードが多すぎて読み切れません。これは有力な候補です。
doudizhu-table-plane = 飛行機
doudizhu-table-spring = 春天
doudizhu-table-anti-spring = 反春天

doudizhu-table-review-busy = 達人が棋譜を見ています…
doudizhu-table-review-count =
    { $count ->
        [0] 達人も同じ手を選びます
       *[other] 達人と違う手が { $count } 手あります
    }
doudizhu-table-review-instead = 達人なら：
doudizhu-table-review-next = 次へ

doudizhu-table-landlord-wins = 地主の勝ち
doudizhu-table-farmers-win = 農民の勝ち
doudizhu-table-you-win = { $points } 点の勝ちです。
doudizhu-table-you-lose = { $points } 点の負けです。
doudizhu-table-bid = 基本点
doudizhu-table-robs = 横取り { $count } 回
doudizhu-table-bombs = 爆弾 { $count } 個
doudizhu-table-no-spring = 春天なし
doudizhu-table-total-stake = 合計倍率
doudizhu-table-doubled = 倍賭け
doudizhu-table-went-out = 上がり
doudizhu-table-solved = 正解！
doudizhu-table-solved-text = 最善の守りを破りました。
doudizhu-table-unsolved = 農民が先に上がりました
doudizhu-table-unsolved-text = 一手戻すか、別の初手でやり直しましょう。

doudizhu-table-opponents = 相手の強さ
doudizhu-table-by-points = 点数で競る
doudizhu-table-by-robbing = 宣言と横取り
doudizhu-table-doubling = 倍賭け
doudizhu-table-no-shuffle = シャッフルなし（爆弾が増える）
doudizhu-table-counter = カードカウンター
doudizhu-table-auto-pass = 出せないときは自動でパス
doudizhu-table-running-score = 累計点
doudizhu-table-best-win = 最高得点
doudizhu-table-endgames-solved = 詰め正解数

doudizhu-table-help-aim = 手札は 17 枚ずつ。一番高く競った人が地主になり、残りの三枚を取って農民二人と戦います。先に手札をなくした側の勝ちです。強さは 3 から 10、J、Q、K、A、2、小ジョーカー、大ジョーカーの順で、マークは関係ありません。
doudizhu-table-help-turns = 手番
doudizhu-table-help-turns-text = 地主から出します。順に、同じ役・同じ枚数でより強い札を出すか、パスします。二人続けてパスしたら、最後に出した人が新しく出します。
doudizhu-table-help-plays = 役
doudizhu-table-help-plays-text =
    単札 7、ペア 77、三枚 777。三枚には一枚かペアを付けられます：7773、77733。
    連番は 3 から A まで：五枚以上 34567、三組以上のペア 334455、二組以上の三枚 333444。
    飛行機：三枚の連番に、一枚ずつかペアずつを付けたもの：33344479。
    四枚に二枚か二ペアを付けたもの：888835。
    爆弾 8888 は以上のどれにも勝ちます。ジョーカー二枚のロケットは最強です。
doudizhu-table-help-score = 得点
doudizhu-table-help-score-text = 競った点が基本で、爆弾とロケットごとに二倍になります。農民が一枚も出せない、または地主が一度しか出せない「春天」でさらに二倍。農民はそれぞれ地主と精算します。
doudizhu-table-help-mouse =
    { $pointing ->
        [finger] タップするか、なぞって札を選びます。手番の前でも選べ、上下の列をまたいでなぞれます。「出す」で出し、卓をタップすると選択を解きます。
       *[mouse] クリックかドラッグで札を選びます。手番の前でも選べます。右クリックかダブルクリックで出し、卓をクリックすると選択を解きます。
    }
doudizhu-table-key-cursor = 札や点数を選ぶ
doudizhu-table-key-select = 札を選択、解除
doudizhu-table-key-clear = すべて解除
doudizhu-table-key-pass = パス
doudizhu-table-key-bid = その点数で競る
doudizhu-table-tip-bid =
    { $pointing ->
        [finger] 2 やジョーカー、爆弾があれば地主を狙いましょう。
       *[mouse] 2 やジョーカー、爆弾があれば地主を狙いましょう。ルールは F1 で。
    }
doudizhu-table-tip-select =
    { $pointing ->
        [finger] タップかなぞって札を選び、「出す」を押します。
       *[mouse] ドラッグで札を選び、右クリックで出せます。
    }
doudizhu-table-tip-counter = 上のカウンターは、ほかの二人に残っている札を示します。
