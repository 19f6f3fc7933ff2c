sheep-table-title = 羊了个羊
sheep-table-tagline =
    三个一消，清空动物。
    局局都有解。
sheep-table-levels = 闯关
sheep-table-level-note =
    { $count } 张
    { $difficulty }
sheep-table-status = 还剩 { $count } 张
sheep-table-not-a-deal = 这不是羊了个羊的对局。请在对局的菜单里获取链接或代码。

sheep-table-set-aside = 移出
sheep-table-undo = 退牌
sheep-table-shuffle = 洗牌
sheep-table-revive = 复活
sheep-table-give-up = 放弃
sheep-table-give-up-title = 要放弃这一局吗？
sheep-table-full = 卡槽满了，用道具还有救。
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
sheep-table-lost = 没过关
sheep-table-lost-text = 共 { $all } 张，消掉了 { $cleared } 张（{ $percent }%）。
sheep-table-lost-searching = 正在找是哪一步走错了…
sheep-table-lost-at = 输在第 { $pick } 步：在那之前，不用道具也能赢。
sheep-table-open-after =
    { $pick ->
        [0] 开局时是有解的，之后就没找到解法了。
       *[other] 走完第 { $pick } 步时还有解，之后就没找到解法了。
    }
sheep-table-hopeless = 不怪你：这副牌不用道具本来就赢不了。
sheep-table-stars =
    { $props ->
        [0] { $help ->
            [0] 没用道具，也没靠帮助！
           *[other] 没用道具，靠了帮助
        }
       *[other] { $help ->
            [0] 没靠帮助，用了道具
           *[other] 用了道具，也靠了帮助
        }
    }
sheep-table-flock = 我的羊群
sheep-table-streak = 连消 ×{ $count }
sheep-table-round-one = 第一关，小菜一碟。
sheep-table-round-two = 第二关，难度飙升！放心，这局一定有解。
sheep-table-share = 分享战绩
sheep-table-share-paste = { $result } 把这段话粘贴到茶馆里就能玩：
sheep-table-share-won =
    茶馆·羊了个羊 { $date }：{ $time } 通关{ $help ->
        [0] ！
       *[other] （用了帮助）。
    }
sheep-table-share-lost = 茶馆·羊了个羊 { $date }：消掉了 { $percent }%。

sheep-table-dealing = 难度
sheep-table-as-level = 按关卡
sheep-table-easy = 简单
sheep-table-normal = 普通
sheep-table-hard = 困难
sheep-table-brutal = 地狱
sheep-table-original = 原版概率
sheep-table-lamp = “仍然有解”指示灯（不计纪录）

sheep-table-help-aim = 把亮着的牌点进卡槽，三张相同就会消除。变暗的牌被压住了，越暗压得越深；盲盒上的数字是还扣着几张。全部消除即获胜；卡槽放满则失败。
sheep-table-help-props = 道具
sheep-table-help-props-text = 移出：把卡槽最左边的三张移到一旁，之后可以再点。退牌：收回上一步。洗牌：重新排列桌上的牌，并保证有解。卡槽放满时，每局可以复活一次。
sheep-table-help-mouse =
    { $pointing ->
        [finger] 轻点即可拿牌。双指缩放；牌面超出屏幕时可以拖动。
       *[mouse] 点击即可拿牌。滚轮缩放；牌面超出窗口时可以拖动。
    }
sheep-table-help-fair = 局局有解
sheep-table-help-fair-text = 除非选择“原版概率”，每一局都经过证明，不用道具也能赢。菜单里可以观看解法，或回到最后一个有解的局面。
sheep-table-help-flock = 每过一关、每赢一天的每日挑战，草地上就多一只羊。每日挑战不靠帮助通关，来的是金羊。
sheep-table-key-cursor = 选择一张牌
sheep-table-key-props = 移出、退牌、洗牌、复活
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
