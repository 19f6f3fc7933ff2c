## The bar

editor-new = 新建
editor-open = 打开
editor-own-levels = 关卡
editor-save = 保存
editor-play = 试玩
editor-no-file = 尚未保存
editor-file-changed = 有未保存的修改：{ $file }

## Tools

editor-brush =
    { $pointing ->
        [finger] 画笔
       *[mouse] 画笔（B）
    }
editor-brush-tip =
    { $pointing ->
        [finger] 点按或滑动来放牌，双指平移和缩放。
       *[mouse] 点击或拖动来放牌，右键擦除。
    }
editor-eraser =
    { $pointing ->
        [finger] 橡皮
       *[mouse] 橡皮（E）
    }
editor-eraser-tip =
    { $pointing ->
        [finger] 点按或滑过本层的牌，把它们擦掉。
       *[mouse] 点击或拖过本层的牌，把它们擦掉。
    }
editor-rectangle =
    { $pointing ->
        [finger] 矩形
       *[mouse] 矩形（R）
    }
editor-rectangle-tip = 从一角拖到对角，铺满一个矩形。
editor-select =
    { $pointing ->
        [finger] 选择和移动
       *[mouse] 选择和移动（S）
    }
editor-select-tip = 先框选，再拖动其中一张来移动。
editor-pin =
    { $pointing ->
        [finger] 固定图案
       *[mouse] 固定图案（K）
    }
editor-pin-tip =
    { $pointing ->
        [finger] 在下方选好图案再点牌，再点一次取消固定。
       *[mouse] 在下方选好图案再点牌，再点一次取消固定。
    }
editor-flip =
    { $pointing ->
        [finger] 背面朝上
       *[mouse] 背面朝上（F）
    }
editor-flip-tip =
    { $pointing ->
        [finger] 点牌把它扣过来，露出之后才会翻开。
       *[mouse] 点牌把它扣过来，露出之后才会翻开。
    }
editor-hand =
    { $pointing ->
        [finger] 平移视图
       *[mouse] 平移视图（V）
    }
editor-hand-tip =
    { $pointing ->
        [finger] 拖动来平移视图，双指捏合缩放。
       *[mouse] 拖动来平移视图，滚轮缩放。
    }
editor-mirror-x =
    { $pointing ->
        [finger] 左右对称
       *[mouse] 左右对称（X）
    }
editor-mirror-y =
    { $pointing ->
        [finger] 上下对称
       *[mouse] 上下对称（Y）
    }
editor-guides = 网格、对称和缩放
editor-mirror = 对称
editor-zoom = 缩放
editor-grid = 网格
editor-whole = 整格
editor-half = 半格
editor-eighth = 1/8 格
editor-delete = 删除选中的牌
editor-zoom-in = 放大
editor-zoom-out = 缩小
editor-zoom-fit = 显示整个关卡

## Layers

editor-layers = 图层
editor-layer = 第 { $number } 层（{ $count } 张）
editor-layer-add = 添加
editor-layer-new = 添加一层
editor-layer-duplicate = 复制本层
editor-layer-raise = 本层上移一层
editor-layer-lower = 本层下移一层
editor-layer-remove = 删除本层
editor-layer-hide = 编辑时隐藏
editor-layer-show = 显示
editor-shift = 平移
editor-shift-left = 向左平移
editor-shift-right = 向右平移
editor-shift-up = 向上平移
editor-shift-down = 向下平移

## Settings

editor-settings = 设置
editor-name = 关卡名称
editor-author = 作者
editor-description = 一句话介绍
bench-title = { $game } · 关卡
bench-other-games = 其他游戏
bench-other-games-text = 摆一个残局，或者做一幅拼图。正在画的关卡会留在这里。
bench-pack = 所属主题包
bench-any-pack = 不指定
bench-place = 在闯关中的顺序
bench-copy = 复制
bench-delete = 删除
bench-done = 完成
bench-saved = 已保存“{ $name }”。
bench-deleted = 已删除“{ $name }”。
bench-not-saved = 关卡还没做完，或者无法写入。
changes-undo = 撤销上一次改动
changes-undone = 已撤销改动。
changes-too-late = 文件后来又改过，所以保持原样。
changes-failed = 无法写入：{ $cause }
doudizhu-bench-how = 先选一家，再点牌堆里的牌发给他。点手里的牌可以退回。
doudizhu-bench-seat =
    { $seat ->
        [0] 地主
       *[other] 农民 { $seat }
    }
doudizhu-bench-clear = 全部收回
doudizhu-bench-unfinished = 地主和至少一个农民都要有牌。
doudizhu-bench-solving = 正在求解…
doudizhu-bench-won = 不管农民怎么出，地主都有办法赢。
doudizhu-bench-unknown = 牌太多，算不出结果，不过照样可以玩。
fifteen-bench-crop = 移动和缩放
fifteen-bench-walk = { $steps } 步
fifteen-bench-fully = 完全打乱
fifteen-bench-as-written = 保持原样
editor-kinds = 图案种类
editor-tray = 卡槽格数
editor-set-aside = 移出次数
editor-undo = 退牌次数
editor-shuffle = 洗牌次数

## The verdict

editor-count = { $count } 张牌
editor-empty =
    { $pointing ->
        [finger] 点按桌面，放下第一张。
       *[mouse] 点击桌面，放下第一张。
    }
editor-triples = 是 3 的倍数
editor-not-triples = 加 { $add } 张或减 { $remove } 张才是 3 的倍数
editor-show-problem = 定位到这张牌
editor-rate = 模拟胜率：{ $percent }%
editor-rate-pending = 正在模拟对局…
editor-rate-none = 暂无胜率
editor-verdict = 问题和胜率
editor-short-add = { $tiles } · 还差 { $add } 张
editor-short-rate = { $tiles } · 胜率 { $percent }%

## Opening and saving

editor-copy-name = { $name }（副本）
editor-unnamed = 未命名
editor-recovered = 已恢复上次未保存的内容。
editor-unsaved-title = 有未保存的修改
editor-unsaved-text = “{ $name }”还有修改没有保存为关卡。要怎么处理？
editor-discard = 放弃修改
editor-keep-editing = 继续编辑
editor-keep-draft = 留作草稿
editor-drafts = 草稿
editor-draft-note = 草稿 · { $count } 张牌
editor-saved = 已保存为 { $file }。
editor-saved-unfinished = 已保存为 { $file }。解决问题之后才能玩。
editor-not-saved = 无法保存 { $file }：{ $cause }
editor-save-copy = 另存为副本
editor-replace-title = 要替换这个文件吗？
editor-replace-other = 已经有同名的文件。替换会丢失它原有的内容。
editor-replace-changed = 这个文件在打开之后被别的程序改过。替换会丢失那些修改和其中的注释。
editor-replace-comments = 这个文件里有注释，编辑器无法保留。替换会丢失这些注释。
editor-replace-renamed = 这个文件里是改名之前的关卡。替换会丢失那个关卡和其中的注释。
editor-replace-text =
    { $loss }
    { $file }
editor-replace = 替换

## Help

editor-help-draw = 绘制
editor-help-draw-text =
    先放牌，再添加一层，往上继续放。工具只作用于明亮的那一层；下面的层变暗，上面的层只显示轮廓。牌数必须是 3 的倍数。{ $pointing ->
        [finger] 单指使用工具，双指平移和缩放。
       *[mouse] 右键擦除，中键平移视图，滚轮缩放。
    }
editor-help-rate = 胜率
editor-help-rate-text = 模拟玩家只看得到你能看到的牌，不用道具，把这个关卡试玩许多局。图案越多、层数越多、卡槽越少、难度越高，它输得越多。
editor-help-save = 保存
editor-help-save-text = 新关卡保存在“我的关卡”里，并出现在羊了个羊的关卡列表中。内置关卡和其他程序的文件会另存为副本。未保存的内容会自动保留，即使程序崩溃也不会丢失。
editor-help-settings = 关卡的名称和设置
editor-key-play = 试玩关卡；再按一次返回
editor-key-tools = 画笔、橡皮、矩形、选择
editor-key-more-tools = 固定图案（再按换下一种）、背面朝上、平移视图
editor-key-cursor = 移动光标
editor-key-use = 使用工具；开始或结束矩形、框选、移动
editor-key-shift = 平移选中的牌，没有选中则平移本层
editor-key-grid = 切换网格、左右对称、上下对称
editor-key-add = 添加一层、复制本层
editor-key-layer = 转到下面一层、上面一层
editor-key-zoom = 放大、缩小、显示整个关卡
editor-key-files = 新建、打开、保存
