doudizhu-table-title = 斗地主
doudizhu-table-tagline =
    地主对农民，斗智斗勇。
    两位电脑对手从不偷看。
doudizhu-table-endgames = 残局
doudizhu-table-level-note = { $count } 张对 { $against } 张
doudizhu-table-endgame-status = 残局 · 先出完即胜
doudizhu-table-bidding = 叫地主
doudizhu-table-redeal = 无人叫地主，重新发牌
doudizhu-table-stake = 倍数 ×{ $stake }
doudizhu-table-all-deals = 全部牌局

doudizhu-table-you = 我
doudizhu-table-left = 左边
doudizhu-table-right = 右边
doudizhu-table-landlord = 地主
doudizhu-table-farmer = 农民
doudizhu-table-you-as = 我 · { $role }
doudizhu-table-score = 总分 { $points }
doudizhu-table-small-joker = 小王
doudizhu-table-big-joker = 大王
doudizhu-character-scholar = 李秀才
doudizhu-character-girl = 小梅
doudizhu-character-elder = 吴大爷
doudizhu-character-empress = 苏娘娘
doudizhu-character-emperor = 齐王爷
doudizhu-character-guard = 赵捕头
doudizhu-phrase-landlord =
    { $variant ->
        [0] 看我的！
       *[other] 我当地主
    }
doudizhu-phrase-bomb =
    { $variant ->
        [0] 接招！
       *[other] 炸！
    }
doudizhu-phrase-bombed =
    { $variant ->
        [0] 茶都洒了
       *[other] 哎呀！
    }
doudizhu-phrase-praise =
    { $variant ->
        [0] 漂亮！
       *[other] 好牌！
    }
doudizhu-phrase-won =
    { $variant ->
        [0] 承让承让
       *[other] 再来一局
    }
doudizhu-phrase-lost =
    { $variant ->
        [0] 下回再战
       *[other] 茶凉了…
    }
doudizhu-phrase-few-cards =
    { $count ->
        [0] 走完啦！
        [1] 剩一张！
       *[other] 剩两张！
    }

doudizhu-table-play = 出牌
doudizhu-table-next-play = 提示
doudizhu-table-expert = 请教高手
doudizhu-table-autoplay = 托管
doudizhu-table-group = 理牌
doudizhu-table-tricks = 出牌记录
doudizhu-table-trick = 第 { $number } 轮
doudizhu-table-no-tricks = 还没有人出牌。
doudizhu-table-play-as = 选择牌型
doudizhu-table-readings = 有 { $count } 种出法
doudizhu-table-your-lead = 轮到你出牌，任意牌型
doudizhu-table-to-beat = 请出更大的{ $kind }
doudizhu-table-nothing-beats = 要不起
doudizhu-table-choose-first = 请先用 ← 和 → 选择。
doudizhu-table-no-undo = 落牌无悔：只有残局可以悔牌。
doudizhu-table-hint-lost = 地主已经赢不了了。悔一步再试试。
doudizhu-table-hint-guess = 牌太多，算不完。这是一手看起来不错的牌。
doudizhu-table-plane = 飞机
doudizhu-table-spring = 春天
doudizhu-table-anti-spring = 反春天
doudizhu-table-doubles = { $name } ×2

doudizhu-table-review-busy = 高手正在复盘…
doudizhu-table-review-count =
    { $count ->
        [0] 高手的打法和你一样
       *[other] 高手有 { $count } 步打法不同
    }
doudizhu-table-review-instead = 高手会选：
doudizhu-table-review-cost = 胜率 { $from }% · 你的 { $to }%
doudizhu-table-review-even = 你的也不差：{ $chance }%
doudizhu-table-review-retry = 从这里重打
doudizhu-table-review-next = 下一处

doudizhu-table-landlord-wins = 地主胜利
doudizhu-table-farmers-win = 农民胜利
doudizhu-table-you-win = 你赢了！
doudizhu-table-you-lose = 你输了
doudizhu-table-sums = 结算明细
doudizhu-table-bid = 底分
doudizhu-table-robs = 抢地主 { $count } 次
doudizhu-table-bombs = 炸弹 { $count } 个
doudizhu-table-total-stake = 输赢
doudizhu-table-doubled = 加倍
doudizhu-table-went-out = 已出完
doudizhu-table-solved = 破解成功！
doudizhu-table-solved-text = 你战胜了完美的防守。
doudizhu-table-unsolved = 农民先出完了
doudizhu-table-unsolved-text = 悔一步，或换一种出法重来。

doudizhu-table-opponents = 对手
doudizhu-table-by-points = 叫分
doudizhu-table-by-robbing = 叫地主 / 抢地主
doudizhu-table-doubling = 加倍
doudizhu-table-no-shuffle = 不洗牌（炸弹更多）
doudizhu-table-wild-cards = 癞子
doudizhu-table-wild-mark = 癞子
doudizhu-table-open-hands = 明牌
doudizhu-table-high-cards = 大牌放在
doudizhu-table-smart-selection = 智能选牌
doudizhu-table-counter = 记牌器
doudizhu-table-auto-pass = 要不起时自动过
doudizhu-table-auto-finish = 最后一手自动打出
doudizhu-table-running-score = 总分
doudizhu-table-best-win = 单局最高
doudizhu-table-as-landlord = 地主胜率
doudizhu-table-as-farmer = 农民胜率
doudizhu-rank = 段位：{ $title }
doudizhu-rank-newcomer = 新客
doudizhu-rank-guest = 茶客
doudizhu-rank-regular = 常客
doudizhu-rank-taster = 品茶人
doudizhu-rank-keeper = 掌柜
doudizhu-rank-master = 茶博士
doudizhu-rank-sage = 茶圣
doudizhu-rank-new = 晋级：{ $title }
doudizhu-rank-rating = { $rating }（{ $change }）
doudizhu-table-endgames-solved = 破解残局

doudizhu-table-help-aim = 每人 17 张牌。叫分最高的人当地主，拿走三张底牌，一人对抗两个农民。谁先出完牌，谁的一方获胜。
doudizhu-table-help-order = 从大到小，不分花色
doudizhu-table-help-wild = 打开癞子后，地主确定时会抽出一个点数。这四张牌是金色的，可以代替大小王以外的任何牌；单出或只和癞子一起出时就是本身。软炸小于任何硬炸，四张癞子只小于王炸。
doudizhu-table-help-open-hands = 打开明牌后，出牌前每个人都可以亮出手牌。不论几个人明牌，倍数都只翻一次。
doudizhu-table-help-turns = 出牌
doudizhu-table-help-turns-text = 地主先出。其他人依次选择不出，或出牌型和张数相同、点数更大的牌。连续两人不出后，由最后出牌的人重新出。
doudizhu-table-help-plays = 牌型
doudizhu-table-help-plays-text = 顺子、连对和飞机只能用 3 到 A，可以比图中更长。炸弹大过其他牌型，王炸最大。
doudizhu-table-help-score = 计分
doudizhu-table-help-score-text = 以叫分为底分，每个炸弹和王炸翻一倍；春天（农民一张未出）或反春天（地主只出过一手）再翻一倍。每位农民各与地主结算一次。
doudizhu-table-help-mouse =
    { $pointing ->
        [finger] 轻点或划过手牌即可选牌，没轮到你时也可以，还能从一排划到另一排。点“出牌”打出；轻点桌面取消选择。
       *[mouse] 点击或划过手牌即可选牌，没轮到你时也可以。右键或双击出牌；点击桌面取消选择。
    }
doudizhu-table-key-cursor = 选择牌或叫分
doudizhu-table-key-select = 选中或放回
doudizhu-table-key-clear = 全部放回
doudizhu-table-key-pass = 不出 / 不叫
doudizhu-table-key-bid = 叫分
doudizhu-table-key-next-play = 提示：依次选出能出的牌，随便用
doudizhu-table-key-group = 按牌型理牌，或按大小排列
doudizhu-table-key-tricks = 查看出牌记录
doudizhu-table-tip-bid =
    { $pointing ->
        [finger] 有 2、王或炸弹就叫地主吧。
       *[mouse] 有 2、王或炸弹就叫地主吧。按 F1 看规则。
    }
doudizhu-table-tip-select =
    { $pointing ->
        [finger] 轻点或划过手牌选牌，再点“出牌”。
       *[mouse] 划过手牌即可选牌，右键出牌。
    }
doudizhu-table-tip-counter = 上方的记牌器显示别人手里还剩哪些牌。
doudizhu-table-tip-wild = 金色的癞子可以代替大小王以外的任何牌。
