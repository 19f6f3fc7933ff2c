fifteen-table-title = 数字华容道
fifteen-table-tagline =
    滑动方块，排好顺序。
    可用数字或自己的照片。
fifteen-table-levels = 谜题
fifteen-table-status = { $width }×{ $height } · { $moves } 步
fifteen-table-set-board = { $size } 指定局
fifteen-table-with-picture = { $size } 图片
fifteen-table-dnf = DNF
fifteen-table-not-in-line = 只有和空格同行或同列的方块才能滑动。
fifteen-table-already-solved = 这个局面已经是完成状态。
fifteen-table-picture-gone = 无法读取图片，改为显示数字。

fifteen-table-pace = 步/秒
fifteen-table-average = ao{ $count }
fifteen-table-fewest-moves = 最少步数
fifteen-table-minutes =
    { $count ->
        [0] 不到 1 分钟
       *[other] { $count } 分多钟
    }
fifteen-table-building = 正在准备求解器，只需这一次…
fifteen-table-hint-best = 从这里最少还要 { $count } 步。
fifteen-table-hint-short = 这条路还要 { $count } 步，未证明是最短的。

fifteen-table-solved = 完成！
fifteen-table-took-searching = 你用了 { $moves } 步。正在寻找最优解…
fifteen-table-took-best = 你用了 { $moves } 步，最少是 { $best } 步。
fifteen-table-took-short = 你用了 { $moves } 步，{ $best } 步就能完成。
fifteen-table-took-fewest = 你用了 { $moves } 步，正是最少步数。
fifteen-table-took-unbeaten = 你用了 { $moves } 步，求解器也没找到更短的。
fifteen-table-watch-best = 观看更短的解法

fifteen-table-size = 列 × 行
fifteen-table-picture = 图片
fifteen-table-no-picture = 数字
fifteen-table-own-photo = 我的照片…
fifteen-table-hover =
    { $pointing ->
        [finger] 手指划过即滑动
       *[mouse] 悬停即滑动，无需点击
    }
fifteen-table-colors = 方块配色
fifteen-table-rows = 按行
fifteen-table-fringe = 按层
fifteen-table-numbers = 图片上的数字
fifteen-table-when-alike = 方块相似时

fifteen-table-help-aim = 把方块滑进空格，直到它们逐行排好顺序，空格在最后。每一局都有解。
fifteen-table-help-mouse =
    { $pointing ->
        [finger] 轻点与空格同行或同列的方块，它会连同中间的方块一起滑动。也可以在任意位置朝某个方向滑动；手指不抬起，转个方向就能接着走。棋盘很大时，可用双指移动和缩放。
       *[mouse] 点击与空格同行或同列的方块，它会连同中间的方块一起滑动。也可以拖动方块，或在设置里打开悬停滑动。
    }
fifteen-table-help-times = 计时
fifteen-table-help-times-text = 从第一步开始计时，暂停时停止。你停手时只显示分钟，但仍在计时。ao5 和 ao12 是最近 5 次或 12 次去掉最快和最慢后的平均用时。用过帮助的一局记为 DNF，中途离开的一局在完成之前也是：一次算作最差成绩，两次则平均成绩也是 DNF。
fifteen-table-help-picture = 在菜单里选“我的照片…”，就能用自己的照片来玩。
fifteen-table-key-slide = 朝该方向滑动方块
fifteen-table-tip-click =
    { $pointing ->
        [finger] 轻点与空格同行或同列的方块，或直接滑动。
       *[mouse] 点击与空格同行或同列的方块，或用方向键。
    }
fifteen-table-tip-order = 把方块排好顺序，先从第一行开始。
fifteen-table-tip-photo = 在菜单里可以换成自己的照片。
