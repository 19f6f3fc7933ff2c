fifteen-table-title = 数字华容道
fifteen-table-tagline =
    滑动方块，排好顺序。
    可用数字或自己的照片。
fifteen-table-levels = 谜题
fifteen-table-status = { $width }×{ $height } · { $moves } 步
fifteen-table-set-board = { $size } 指定局
fifteen-table-with-picture = { $size } 图片
fifteen-table-in-run = { $size } { $run }
fifteen-table-dnf = DNF
fifteen-table-not-in-line = 只有和空格同行或同列的方块才能滑动。
fifteen-table-already-solved = 这个局面已经是完成状态。
fifteen-table-picture-gone = 无法读取图片，改为显示数字。

fifteen-table-pace = 步/秒
fifteen-table-average = ao{ $count }
fifteen-table-fewest-moves = 最少步数
fifteen-table-building = 正在准备求解器，只需这一次…
fifteen-table-hint-best = 从这里最少还要 { $count } 步。
fifteen-table-hint-short = 这条路还要 { $count } 步，未证明是最短的。

fifteen-table-solved = 完成！
fifteen-table-took-searching = 你用了 { $moves } 步。正在寻找最优解…
fifteen-table-took-best = 你用了 { $moves } 步，最少是 { $best } 步。
fifteen-table-took-short = 你用了 { $moves } 步，{ $best } 步就能完成。
fifteen-table-took-fewest = 你用了 { $moves } 步，正是最少步数。
fifteen-table-took-unbeaten = 你用了 { $moves } 步，求解器也没找到更短的。
fifteen-table-took-run = 一口气完成了 { $boards } 盘。
fifteen-table-copy-scramble = 打乱步骤
fifteen-table-no-solution = 这一盘没有做完，没有可复制的解法。
fifteen-table-copy-solution = 解法
fifteen-table-splits-are =
    { $rows ->
        [1] 各行
       *[other] 各层
    }：{ $times }
fifteen-review =
    最少还要 { $left } 步{ $wasted ->
        [0] {""}
       *[other] ，多走了 { $wasted } 步
    }
fifteen-review-unknown = 最优解未知
fifteen-session = 连续计时
fifteen-session-setting = 连续计时（成绩列在旁边）
fifteen-session-solves = { $count } 次成绩
fifteen-session-scramble = 打乱
fifteen-session-space = 也可以按空格键。已经开始的一盘会记为 DNF。
fifteen-session-line = #{ $number } · { $time }
fifteen-session-moves = { $moves } 步
fifteen-session-current = 当前
fifteen-session-single = 单次
fifteen-session-how = 这种尺寸和玩法最近的 { $most } 次成绩，点一下可以回放。中途放弃或用了帮助记为 DNF，之后再拼完也不变。
fifteen-session-unfinished = 这一盘没有做完，所以还没有回放。可以接着做，但在本轮成绩里仍记为 DNF。
fifteen-session-export = 导出 CSV
fifteen-session-new = 新的一组
fifteen-session-begun = 开始新的一组。之前的成绩仍在统计里。
fifteen-lesson = 新手教学
fifteen-lesson-setting = 学会逐行还原
fifteen-lesson-follow = 跟着箭头走，小旗是目标。
fifteen-lesson-done = 方法就这些：一行一行来，最后两行一列一列来。
fifteen-lesson-next = 再试试 4×4
fifteen-lesson-hints = 在设置里把提示改成“逐行”，任何棋盘都能这样提示。
fifteen-cutting = 裁剪照片
fifteen-cutting-how =
    { $pointing ->
        [finger] 拖动调整位置，双指缩放。
       *[mouse] 拖动调整位置，滚轮缩放。
    }
fifteen-cutting-done = 切开
fifteen-table-watch-best = 观看更短的解法

fifteen-table-size = 列 × 行
fifteen-table-picture = 图片
fifteen-table-no-picture = 数字
fifteen-table-own-photo = 我的照片…
fifteen-table-run = 赛制
fifteen-table-single = 单盘
fifteen-table-relay = 接力
fifteen-table-marathon = 马拉松 { $boards }
fifteen-table-keys = 按键
fifteen-table-arrows = 方向键
fifteen-table-keys-move = 按键移动的是
fifteen-table-a-tile = 方块
fifteen-table-the-gap = 空格（反向）
fifteen-table-keys-shift = 这种按键方式下，H、A、P、M 要加按 Shift，免得误触。
fifteen-table-board-scale = 棋盘显示大小
fifteen-table-splits = 分段计时
fifteen-table-shortest = 最短走法
fifteen-table-row-by-row = 逐行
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
fifteen-table-help-times-text = 从第一步开始计时，暂停时停表。ao5 是最近 5 次去掉最快和最慢后的平均；ao12、ao50、ao100 两头各去掉 1、3、5 次。用了帮助记为 DNF，中途离开的在做完之前也是。DNF 算最差成绩，多到去不掉时，平均也是 DNF。
fifteen-table-help-session = 连续计时会把成绩列在棋盘旁边，中间不弹窗。接力是从所选尺寸一路做到 2×2，马拉松是同一尺寸连做多盘，都不停表。可以粘贴 D2 R3 U 这样的步骤：打乱步骤会摆出那一盘，本盘的解法则会回放。
fifteen-table-help-picture = 在菜单里选“我的照片…”，就能用自己的照片来玩。
fifteen-table-key-slide = 朝该方向滑动方块
fifteen-table-key-letters = 在设置里选用后同样可以滑动，此时下面的字母键要加 Shift。
fifteen-table-key-scramble = 连续计时中：重新打乱
fifteen-table-tip-click =
    { $pointing ->
        [finger] 轻点与空格同行或同列的方块，或直接滑动。
       *[mouse] 点击与空格同行或同列的方块，或用方向键。
    }
fifteen-table-tip-order = 把方块排好顺序，先从第一行开始。菜单里有新手教学。
fifteen-table-tip-photo = 在菜单里可以换成自己的照片。
