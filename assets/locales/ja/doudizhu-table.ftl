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
doudizhu-table-left = 左
doudizhu-table-right = 右
doudizhu-table-landlord = 地主
doudizhu-table-farmer = 農民
doudizhu-table-you-as = あなた · { $role }
doudizhu-table-score = 累計 { $points }
doudizhu-table-small-joker = 小王
doudizhu-table-big-joker = 大王
doudizhu-character-scholar = リー先生
doudizhu-character-girl = シャオメイ
doudizhu-character-elder = ウーじい
doudizhu-character-empress = スー夫人
doudizhu-character-emperor = チー王
doudizhu-character-guard = チャオ隊長
doudizhu-phrase-landlord =
    { $variant ->
        [0] 任せて！
       *[other] 行くぞ
    }
doudizhu-phrase-bomb =
    { $variant ->
        [0] くらえ！
       *[other] ドカン！
    }
doudizhu-phrase-bombed =
    { $variant ->
        [0] お茶が！
       *[other] しまった
    }
doudizhu-phrase-praise =
    { $variant ->
        [0] お見事！
       *[other] いいね！
    }
doudizhu-phrase-won =
    { $variant ->
        [0] もう一局
       *[other] どうも
    }
doudizhu-phrase-lost =
    { $variant ->
        [0] 次こそ
       *[other] 残念…
    }
doudizhu-phrase-few-cards =
    { $count ->
        [0] あがり！
        [1] あと一枚
       *[other] あと二枚
    }

doudizhu-table-play = 出す
doudizhu-table-next-play = 候補
doudizhu-table-expert = 達人
doudizhu-table-autoplay = おまかせ
doudizhu-table-group = 整理
doudizhu-table-tricks = 履歴
doudizhu-table-trick = { $number } 巡目
doudizhu-table-no-tricks = まだカードは出ていません。
doudizhu-table-play-as = 出し方を選ぶ
doudizhu-table-readings = 出し方は { $count } 通り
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
doudizhu-table-doubles = { $name } ×2

doudizhu-table-review-busy = 達人が棋譜を見ています…
doudizhu-table-review-count =
    { $count ->
        [0] 達人も同じ手を選びます
       *[other] 達人と違う手が { $count } 手あります
    }
doudizhu-table-review-instead = 達人なら：
doudizhu-table-review-cost = 勝率 { $from }%・自分 { $to }%
doudizhu-table-review-even = ほぼ互角：{ $chance }%
doudizhu-table-review-retry = ここから再挑戦
doudizhu-table-review-next = 次へ

doudizhu-table-landlord-wins = 地主の勝ち
doudizhu-table-farmers-win = 農民の勝ち
doudizhu-table-you-win = 勝ち！
doudizhu-table-you-lose = 負け
doudizhu-table-sums = 内訳
doudizhu-table-bid = 基本点
doudizhu-table-robs = 横取り { $count } 回
doudizhu-table-bombs = 爆弾 { $count } 個
doudizhu-table-total-stake = 得失点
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
doudizhu-table-no-shuffle = シャッフルなし
doudizhu-table-wild-cards = ワイルドカード
doudizhu-table-wild-mark = 万能
doudizhu-table-open-hands = 手札公開
doudizhu-table-high-cards = 強いカードの位置
doudizhu-table-smart-selection = おまかせ選択
doudizhu-table-counter = カードカウンター
doudizhu-table-auto-pass = 出せないときは自動でパス
doudizhu-table-auto-finish = 最後の一手を自動で出す
doudizhu-table-running-score = 累計点
doudizhu-table-best-win = 最高得点
doudizhu-table-as-landlord = 地主の勝率
doudizhu-table-as-farmer = 農民の勝率
doudizhu-rank = 段位：{ $title }
doudizhu-rank-newcomer = 新顔
doudizhu-rank-guest = お客
doudizhu-rank-regular = 常連
doudizhu-rank-taster = 茶通
doudizhu-rank-keeper = 番頭
doudizhu-rank-master = 茶匠
doudizhu-rank-sage = 茶聖
doudizhu-rank-new = 昇格：{ $title }
doudizhu-rank-rating = { $rating }（{ $change }）
doudizhu-table-endgames-solved = 詰め正解数

doudizhu-table-help-aim = 各自 17 枚を持ちます。いちばん高く宣言した人が地主になって底札三枚を取り、二人の農民と一人で戦います。先に手札をなくした側の勝ちです。
doudizhu-table-help-order = 強い順（スートは無関係）
doudizhu-table-help-wild = このルールでは、地主が決まるとランクを一つ引きます。その金色のカードはジョーカー以外の代わりになり、単独やワイルドだけで出すと元のランクです。ソフト爆弾は通常の爆弾より弱く、ワイルド四枚はロケットにだけ負けます。
doudizhu-table-help-open-hands = このルールでは、最初のカードの前に手札を公開できます。何人が公開しても、倍率は一度だけ二倍になります。
doudizhu-table-help-turns = 手番
doudizhu-table-help-turns-text = 地主から出します。順に、同じ役・同じ枚数でより強い札を出すか、パスします。二人続けてパスしたら、最後に出した人が新しく出します。
doudizhu-table-help-plays = 役
doudizhu-table-help-plays-text = 連続は 3 から A までで、図より長くてもかまいません。爆弾はほかのどの役にも勝ち、ロケットはすべてに勝ちます。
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
doudizhu-table-key-next-play = 候補：出せる手を順に選ぶ（何度でも自由）
doudizhu-table-key-group = 手札を役ごと、またはランク順に並べる
doudizhu-table-key-tricks = これまでの履歴を見る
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
doudizhu-table-tip-wild = 金色のカードはジョーカー以外の代わりになります。
