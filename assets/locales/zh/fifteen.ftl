## Sizes and boards

fifteen-size-malformed = “{ $text }”不是有效的尺寸。请写成“列数x行数”，例如 4x4。
fifteen-size-out-of-range = 棋盘不能是 { $size }：每边必须在 { $least } 到 { $most } 之间。
fifteen-board-empty = 棋盘没有任何格子。请按行书写，例如：1 2 3/4 5 6/7 0 8
fifteen-board-not-a-tile = 第 { $row } 行的“{ $word }”既不是滑块的数字，也不是空格（0、_ 或 .）。
fifteen-board-run-together = 无法分辨“{ $word }”中的各格。请用空格或逗号隔开。
fifteen-board-ragged = 第 { $row } 行有 { $cells } 格，但棋盘的宽度是 { $width } 格。
fifteen-board-not-square = { $cells } 格排不成正方形。请用 / 分隔各行，或先写尺寸，例如 3x2:1,2,3,4,5,0
fifteen-board-wrong-count = { $size } 的棋盘应有 { $needed } 格，而不是 { $cells } 格。
fifteen-board-too-large = 没有 { $word } 号滑块：{ $size } 棋盘的滑块是 1 到 { $last }。
fifteen-board-no-gap = 棋盘上没有空格。请用 0、_ 或 . 表示空格。
fifteen-board-two-gaps = 棋盘上的空格不止一个。
fifteen-board-twice = { $tile } 号滑块重复出现，却缺少 { $missing } 号。
fifteen-not-a-code = { $seed }如果这是棋盘：{ $board }
fifteen-unsolvable = 这个局面无解：滑动无法只交换两个滑块，而它最后总会差这样一次交换。把 { $first } 和 { $second } 对调即可有解。

## Moves

fifteen-no-such-slide = 没有滑块能朝这个方向移动。
fifteen-already-solved = 拼图已经完成了。
fifteen-moves-cancel-out = 这串步骤走完还是还原状态，没有可玩的局面。
fifteen-moves-go-on = 第 { $moves } 步就已还原，后面还有多余的步骤。
fifteen-moves-leave-board = 第 { $number } 步走不了：空格的那一侧没有方块。
fifteen-moves-fall-short = 走完之后，还有 { $tiles } 块没有归位。
fifteen-moves-fit-no-board = 这串步骤既不是打乱也不是解法：在 { $most }×{ $most } 以内的棋盘上，总有一步会滑出边界。
fifteen-method-place = 把 { $tile } 送回家：让空格绕到它前面，推它一步，再绕过去。
fifteen-method-park =
    { $row ->
        [1] 每行最后两块要一起进：先把 { $tile } 停到角上，也就是 { $other } 的位置。
       *[other] 最后两行要一列一列来：先把 { $tile } 停到下面，也就是 { $other } 的位置。
    }
fifteen-method-follow =
    { $row ->
        [1] 角上的别动，把 { $tile } 送到它正下方。
       *[other] 那一块别动，把 { $tile } 送到它右边。
    }
fifteen-method-untangle =
    { $row ->
        [1] { $tile } 和 { $other } 要一起进：转一转，让 { $tile } 到角上，{ $other } 在它下面。
       *[other] { $tile } 和 { $other } 要一起进：转一转，让 { $tile } 到下面，{ $other } 在它右边。
    }
fifteen-method-turn-in =
    { $row ->
        [1] 现在转进去：{ $tile } 向左，{ $other } 跟着向上。
       *[other] 现在转进去：{ $tile } 向上，{ $other } 跟着向左。
    }
fifteen-method-rotate = 只剩三块了，转圈就能转回家。

## Commands

fifteen-cli-seed = 种子：{ $seed }
fifteen-cli-shortest = { $length } 步，已是最少步数：{ $moves }
fifteen-cli-short = { $length } 步，未证明是最少步数：{ $moves }
fifteen-cli-building = 正在生成求解用的数据表
fifteen-cli-searching = 正在寻找 { $length } 步的解法，已排除更短的解法

## Levels

name-fifteen-01-first-steps = 第一步
name-fifteen-02-eight = 八数码
name-fifteen-03-teapot = 茶壶
name-fifteen-04-corridor = 长廊
name-fifteen-05-long-way-home = 漫漫归途
name-fifteen-06-lanterns = 灯笼
name-fifteen-07-classic = 经典十五
name-fifteen-08-magic-square = 幻方
name-fifteen-09-lake = 湖光
name-fifteen-10-garden = 庭园
name-fifteen-11-eighty-moves = 八十步
name-fifteen-12-hundred = 百格
