sheep-table-title = 羊了个羊
sheep-table-tagline =
    三个一消，清空动物。
    局局都有解。
sheep-table-levels = 闯关
sheep-table-level-note = { $count } 张 · { $difficulty }
sheep-table-status = 还剩 { $count } 张
sheep-table-not-a-deal = 这不是羊了个羊的对局。请在对局的菜单里获取链接或代码。

sheep-table-set-aside = 移出
sheep-table-undo = 撤回
sheep-table-shuffle = 洗牌
sheep-table-revive = 复活
sheep-table-give-up = 放弃
sheep-table-full = 卡槽已满
sheep-table-full-text = 还有机会。
sheep-table-way-back = 回到有解处
sheep-table-solution = 观看解法
sheep-table-help-reveals = 求解器会告诉你这一局怎么赢。本局将算作借助了帮助，不计入纪录，重试也一样。
sheep-table-went-back =
    { $count ->
        [0] 现在的局面仍然有解。
       *[other] 退回了 { $count } 步，这里仍然有解。
    }
sheep-table-no-way-known = 没有找到这一局的解法。
sheep-table-more-to-see =
    { $pointing ->
        [finger] 拖动查看其余部分，双指可缩放。
       *[mouse] 拖动查看其余部分，滚轮可缩放。
    }
sheep-table-hint-prop = 从这里用道具可以赢。
sheep-table-hint-lost = 这里光靠点牌已经赢不了。可以从菜单回到有解处。
sheep-table-hint-guess = 没有找到必胜的走法，这是较好的一步。
sheep-table-lamp-winnable = 仍然有解
sheep-table-lamp-lost = 不用道具已无解
sheep-table-lamp-unknown = 未找到解法

sheep-table-won = 通关！
sheep-table-won-text = { $count } 张牌全部消除。
sheep-table-lost = 差一点
sheep-table-lost-text = 还剩 { $count } 张。
sheep-table-retry = 重试本局

sheep-table-dealing = 难度
sheep-table-as-level = 按关卡
sheep-table-easy = 简单
sheep-table-normal = 普通
sheep-table-hard = 困难
sheep-table-brutal = 地狱
sheep-table-original = 原版概率
sheep-table-lamp = “仍然有解”指示灯（不计纪录）

sheep-table-help-aim = 把亮着的牌点进卡槽，三张相同就会消除。变暗的牌被压住了，暂时不能点。全部消除即获胜；卡槽放满则失败。
sheep-table-help-props = 道具
sheep-table-help-props-text = 移出：把卡槽最左边的三张移到一旁，之后可以再点。撤回：收回上一步。洗牌：重新排列桌上的牌，并保证有解。卡槽放满时，每局可以复活一次。
sheep-table-help-mouse =
    { $pointing ->
        [finger] 轻点即可拿牌。双指缩放；牌面超出屏幕时可以拖动。
       *[mouse] 点击即可拿牌。滚轮缩放；牌面超出窗口时可以拖动。
    }
sheep-table-help-fair = 局局有解
sheep-table-help-fair-text = 除非选择“原版概率”，每一局都经过证明，不用道具也能赢。菜单里可以观看解法，或回到最后一个有解的局面。
sheep-table-key-cursor = 选择一张牌
sheep-table-key-props = 移出、撤回、洗牌、复活
sheep-table-key-zoom = 放大、缩小
sheep-table-tip-pick =
    { $pointing ->
        [finger] 轻点亮着的牌，三张相同就会消除。
       *[mouse] 点击亮着的牌，三张相同就会消除。
    }
sheep-table-tip-tray = 给卡槽留点空，放满就输了。
sheep-table-tip-help =
    { $pointing ->
        [finger] 卡住了？用道具，或点灯泡看提示。
       *[mouse] 卡住了？用道具，或按 H 看提示。
    }
