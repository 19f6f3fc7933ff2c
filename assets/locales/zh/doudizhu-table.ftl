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
doudizhu-table-left = 上家
doudizhu-table-right = 下家
doudizhu-table-landlord = 地主
doudizhu-table-farmer = 农民
doudizhu-table-you-as = 我 · { $role }
doudizhu-table-score = 总分 { $points }
doudizhu-table-small-joker = 小王
doudizhu-table-big-joker = 大王

doudizhu-table-play = 出牌
doudizhu-table-your-lead = 轮到你出牌，任意牌型
doudizhu-table-to-beat = 要压过：{ $kind }
doudizhu-table-nothing-beats = 要不起
doudizhu-table-choose-first = 请先用 ← 和 → 选择。
doudizhu-table-no-undo = 落牌无悔：只有残局可以撤销。
doudizhu-table-hint-lost = 地主已经赢不了了。撤销一步再试试。
doudizhu-table-hint-guess = 牌太多，算不完。这是一手看起来不错的牌。
doudizhu-table-plane = 飞机
doudizhu-table-spring = 春天
doudizhu-table-anti-spring = 反春天

doudizhu-table-review-busy = 高手正在复盘…
doudizhu-table-review-count =
    { $count ->
        [0] 高手的打法和你一样
       *[other] 高手有 { $count } 步打法不同
    }
doudizhu-table-review-instead = 高手会选：
doudizhu-table-review-next = 下一处

doudizhu-table-landlord-wins = 地主胜利
doudizhu-table-farmers-win = 农民胜利
doudizhu-table-you-win = 你赢了 { $points } 分。
doudizhu-table-you-lose = 你输了 { $points } 分。
doudizhu-table-bid = 底分
doudizhu-table-robs = 抢地主 { $count } 次
doudizhu-table-bombs = 炸弹 { $count } 个
doudizhu-table-no-spring = 无春天
doudizhu-table-total-stake = 总倍数
doudizhu-table-doubled = 加倍
doudizhu-table-went-out = 已出完
doudizhu-table-solved = 破解成功！
doudizhu-table-solved-text = 你战胜了完美的防守。
doudizhu-table-unsolved = 农民先出完了
doudizhu-table-unsolved-text = 撤销一步，或换一种出法重来。

doudizhu-table-opponents = 对手
doudizhu-table-by-points = 叫分
doudizhu-table-by-robbing = 叫地主 / 抢地主
doudizhu-table-doubling = 加倍
doudizhu-table-no-shuffle = 不洗牌（炸弹更多）
doudizhu-table-counter = 记牌器
doudizhu-table-auto-pass = 要不起时自动过
doudizhu-table-running-score = 总分
doudizhu-table-best-win = 单局最高
doudizhu-table-endgames-solved = 破解残局

doudizhu-table-help-aim = 每人 17 张牌。叫分最高的人当地主，拿走三张底牌，一人对两位农民。哪一方有人先出完，哪一方就赢。牌从小到大是 3 到 10、J、Q、K、A、2、小王、大王，不比花色。
doudizhu-table-help-turns = 出牌
doudizhu-table-help-turns-text = 地主先出。其他人依次选择不出，或出牌型和张数相同、点数更大的牌。连续两人不出后，由最后出牌的人重新出。
doudizhu-table-help-plays = 牌型
doudizhu-table-help-plays-text =
    单张 7，对子 77，三张 777。三张可以带一张或一对：7773、77733。
    顺子从 3 到 A：五张以上的单顺 34567，三对以上的连对 334455，两组以上的三顺 333444。
    飞机：三顺，每组各带一张或各带一对：33344479。
    四带二：带两张或两对：888835。
    炸弹 8888 大过以上所有牌型。王炸（两张王）最大。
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
