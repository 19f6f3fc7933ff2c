levels-no-level = 这不是关卡文件。关卡以 `Sheep(`、`Fifteen(` 或 `Doudizhu(` 开头，也可以是《羊了个羊》的地图，或 KMahjongg、Kyodai、GNOME Mahjongg 的布局。
levels-misspelt-game = 没有 `{ $found }` 这个游戏。是不是想写 `{ $meant }`？
levels-other-game = 这是 `{ $game }` 的关卡，而这里需要 `{ $wanted }` 的关卡。

levels-row-character = 行中不能使用 `{ $found }`。`#` 表示一张牌，`.` 表示空位，字母 `a` 到 `p` 表示固定图案的牌。
levels-off-grid = 位置以 1/8 张牌为单位，{ $found } 不在刻度上。请写成 { $below } 或 { $above }。
levels-other-tile = 另一张在第 { $line } 行。请移动其中一张，或把它放到别的层。
levels-too-many-layers = 关卡超过了 { $limit } 层的上限。

levels-map-layer = 地图的各层应以数字命名，而 { $found } 不是数字。
levels-map-layer-twice = 第 { $layer } 层重复出现。
levels-map-key = 这张牌有 `{ $found }`，却没有 `{ $name }`。请改正这个键名，或补上 `{ $name }`。
levels-map-other-layer = 这个 `layerNum` 与这张牌所在的层不一致。
levels-map-kinds = 地图有 { $count } 种图案，超过了 { $limit } 种的上限。
levels-layout-version = 只能读取 1.0 和 1.1 版的 KMahjongg 布局。
levels-layout-size = `{ $found }` 不是有效的尺寸。宽度、高度和层数应写成 `w32`、`h16`、`d5` 的形式。
levels-layout-no-height = 布局没有写明每层有多少行。请在这一行下面加上 `h16` 这样的一行。
levels-layout-cell = 布局中不能使用 `{ $found }`。一张牌写成上行 `12`、下行 `43`，空位写成 `.`。
levels-layout-wide-row = 这一行超出了布局的宽度（{ $width } 格）。
levels-layout-rows = 按布局的尺寸应共有 { $expected } 行，而文件里有 { $rows } 行。
levels-map-number = 这里应该是整数，而不是 `{ $found }`。
levels-map-position = `{ $found }` 不是位置。请以牌为单位写数字，如 2.5，上限为 10000。
levels-broken-xml = XML 从这里开始有错，或者不完整。
levels-kyodai-length = Kyodai 布局的第三行应有 3400 个数字，这里有 { $count } 个。
levels-kyodai-cell = Kyodai 布局里不能用 `{ $found }`。有牌写 1，没有写 0。
levels-no-such-part = 文件里没有这个序号的布局，一共只有 { $count } 个。
levels-more-parts = 这是 { $count } 个布局中的第一个，下一个是 `{ $file }#2`。
levels-trim-advice = 在窗口里打开，或使用 `teahouse sheep import --trim`，可以去掉最上面的一两张。
levels-trim-offer = 这个布局有 { $count } 张牌，而羊了个羊需要 3 的倍数。要复制到“我的关卡”，并去掉最上面的 { $over } 张吗？

levels-size-pair = 尺寸由两个数字组成，先列数后行数，例如 `(5, 4)`。
levels-board-and-walk = 固定的 `board` 不会被打乱。请删除 `walk` 或 `board`。
levels-board-and-size = 这个棋盘是 { $size }，与 `size` 不一致。固定的 `board` 不需要 `size`。
levels-board-solved = 这个棋盘已经复原了。请移动几块，或改用 `size`。
levels-picture = 无法使用图片 `{ $path }`。{ $cause }
levels-picture-missing = 关卡所在的文件夹里找不到这个文件。
levels-picture-outside = 请把它放在关卡所在的文件夹或其子文件夹中，并使用相对路径。

levels-code-names-file = 这个代码指向的是对方电脑上的文件。请让对方重新复制一次，新的代码会带上关卡本身。
levels-code-cut-off = 这个代码不完整或已损坏。请重新复制，一直复制到最后一个数字。
levels-code-newer = 这个代码来自更新版本的 Teahouse，请升级后再玩。
levels-code-unusable = 这个代码里的关卡无法游玩。{ $cause }

levels-passed = { $path }：通过
levels-failed = { $path }：{ $count } 个问题
levels-warning = 警告：{ $problem }
levels-nothing-to-check = 文件夹里没有关卡，也没有资源包。
levels-landlord-loses = 只要农民应对正确，地主就赢不了这个残局。
levels-no-win-found = 经过简短搜索，没有找到不用道具就能过关的方法。可以试着减少固定图案的牌，或加大卡槽。
