window-title = 茶馆 Teahouse
window-not-built = 这个版本只有命令行功能。请用默认特性构建 Teahouse 以打开窗口。
window-no-display = 没有可用的显示器。请在桌面环境中启动 Teahouse；如果已经如此，请安装 libxkbcommon-x11、libXcursor 和 libXi。
window-no-driver = 找不到可用的显卡驱动。请安装或更新显卡驱动，Vulkan、DirectX 12 或 OpenGL 都可以。在 Debian 和 Ubuntu 上，安装 libvulkan1 和 mesa-vulkan-drivers 后即使没有显卡也能运行。
window-cannot-open = 无法打开窗口。请确认桌面环境和显卡驱动可用。系统信息：{ $cause }
window-crashed = 窗口意外关闭。你的每一步都已保存。

back = 返回
close = 关闭
copied = 已复制。
cancel = 取消
undo = 撤销
redo = 重做
on = 开
off = 关
less = 减少
more = 增加
per-cent = { $value }%
sound-on = 声音已打开
sound-off = 声音已关闭

menu-title = 茶馆
menu-motto = 发牌公平，关关有解，进度不丢。
menu-play = 开始
menu-continue = 继续
menu-progress =
    { $name } { $won }/{ $total }{ $stars ->
        [0] {""}
       *[other] {" "}· ★ { $stars }
    }{ $streak ->
        [0] {""}
       *[other] {" "}· 连续 { $streak } 天
    }
menu-editor = 关卡编辑器
menu-quit = 退出
quit-title = 最近的进度还没有保存
quit-text = 无法写入 { $folder }。请腾出磁盘空间后重试；现在退出会丢失未保存的进度。
quit-anyway = 仍要退出
quit-try-again = 重试

table-menu = 菜单
table-undo = 悔一步
table-redo = 恢复一步
table-hint = 提示
table-autoplay = 自动演示
table-new-game = 新游戏
table-thinking = 思考中…
table-nothing-to-undo = 已经是第一步了。
table-nothing-to-redo = 没有可以恢复的一步。
table-already-won = 这一局已经赢了。
table-undo-sets-no-record = 用了这项帮助，本局不计入纪录。
table-retry-sets-no-record = 这局玩过了，成绩不算；一旦走棋，之前没玩完的那次也不算。
table-game-replaced = 上一局未完成的游戏已保留。
table-game-left-lost = 没玩完的那一局已保留，完成之前算作失败。
table-take-back = 回到上一局
table-copied = 已复制。别人粘贴后就能玩同一局。
table-no-clipboard = 无法使用剪贴板。
table-nothing-to-copy = 这一局没有可复制的代码。
table-nothing-to-paste = 剪贴板里没有文字。
table-paste-too-long = 剪贴板里的内容超过 { $limit } KiB，不会是分享码。
table-caught-up = 这一局在另一个窗口里继续过，已更新到最新进度。
table-unwinnable = 此关无解 · { $status }
table-unwinnable-news = 已经证明：这一关按原样是赢不了的。
table-sets-no-record = { $help }：使用后本局不计入纪录
table-hint-costs = { $status } · 按 H 请教高手，本局不计成绩
table-game-of = 第 { $game } 局，共 { $of } 局
table-leg = { $title } · { $number }/{ $of }
table-practice = 这是练习，不计分。
table-tip-help = 顶栏可以看提示，或让电脑代玩；用了就不计入纪录。
table-no-solution = 这串步骤解不开本盘
table-no-solution-deal = 按它另摆一盘
table-help-title = 放弃本局的纪录吗？
table-help-reveals = 这样会暴露你看不到的牌。本局将算作借助了帮助，不计入纪录。
table-help-advises = 高手会告诉你怎么出。这一局将算作用过帮助，不计入纪录。手牌上方的“提示”不受影响。
table-help-solves = 这串走法正是本局的解。看了就算借助了帮助，本局不计入纪录。
table-help-rehearses = 存为关卡后，就能在计时暂停时研究当前局面。本局将算作借助了帮助，不计入纪录。
table-help-accept = 仍要继续

replay-watch = 回放
replay-status = 回放 · 第 { $at } / { $total } 步
replay-first = 回到开头
replay-back = 上一步
replay-play = 播放
replay-forward = 下一步
replay-last = 跳到结尾

result-best-time = 刷新了最快纪录！
result-assisted = 用了帮助或重玩的对局，不计入纪录。
result-next-level = 下一关
result-back-to-editor = 返回编辑器

pause-title = 已暂停
pause-resume = 继续游戏
pause-restart = 重新开始
pause-save-level = 存为关卡
pause-level-saved = 已保存为 { $path }
pause-level-not-saved = 无法保存关卡：{ $cause }
pause-main-menu = 主菜单
pause-share = 本局代码，可与朋友同玩
pause-code-hidden = 本局结束后显示
pause-copy = 复制
pause-paste = 粘贴朋友的一局

levels-page-own = 我的关卡
levels-page-progress = { $name } · 已通过 { $won } / { $total }
levels-page-how = 放进 { $folder } 的关卡文件会显示在这里。
levels-page-browse = 打开…
levels-page-paste = 粘贴代码
levels-page-daily = 每日挑战
levels-page-daily-of = 每日挑战 · { $date }
levels-page-edit = 编辑
levels-page-details = 改名、排序、复制、删除
levels-page-make = 做一个关卡
levels-page-part = { $pack } / { $part }
levels-page-edit-copy = 照着某一关来改
levels-page-choose-to-edit = 点一关，在编辑器里打开。
levels-page-stars = 每关三颗星：通关一颗，不用道具一颗，不靠帮助一颗。
daily-title = { $game } · 每日挑战
daily-play = 挑战今天
daily-again = 今日已通关，再玩
daily-retry = 再试一次
daily-streak = 连续天数
daily-best-streak = 最长连续天数
daily-won = 通关天数
daily-earlier = 上个月
daily-later = 下个月
daily-month = { $year } 年 { $month } 月
daily-weekday =
    { $day ->
        [0] 一
        [1] 二
        [2] 三
        [3] 四
        [4] 五
        [5] 六
       *[other] 日
    }
daily-how = 同一天，大家玩的是同一局。错过的日子可以补玩，但不算连续天数。
levels-page-unknown = 这个游戏没有该关卡。
levels-page-unwinnable = 无解
unfinished-title = 未完成
unfinished-none = 这里没有未完成的内容。
unfinished-how = 玩过的每一局和每份草稿都会保留，直到完成或丢弃。斗地主的牌局和数字华容道在完成之前算作失败。
unfinished-game = { $category } · { $moves } 步
unfinished-note =
    { $details }
    { $when }
unfinished-undated = 来自旧版本
unfinished-newer = 较新的
unfinished-older = 较早的
unfinished-discard = 丢弃
unfinished-discard-title = 要丢弃吗？
unfinished-is-gone = 丢弃后无法找回。
unfinished-stays-lost = 丢弃后就不能再继续，这一局在统计里会一直算作失败。

packs-page-title = 主题包
packs-page-how =
    { $pointing ->
        [finger] 装着图片的文件夹或 zip 文件都能做主题包。
       *[mouse] 装着图片的文件夹或 zip 文件都能做主题包。随时按 P 切换。
    }
packs-page-add-folder = 添加文件夹…
packs-page-add-zip = 添加 zip…
packs-page-add-files = 添加 zip 或图片…
packs-page-inside = 主题包里有什么
packs-page-name = 主题包的名字
packs-page-levels = 关卡 · { $count }
packs-page-levels-how = 使用这个主题包时做的关卡都归它，导出时会一起带上。
packs-page-count = { $role } · { $count }
packs-page-animals = 图案
packs-page-cards = 扑克牌
packs-page-pictures = 拼图
packs-page-spare = 不使用
packs-page-use-as =
    { $count ->
        [0] 全部（或点选的几张）用作
       *[other] 选中的 { $count } 张用作
    }
packs-page-recast = 已移到“{ $role }”。
packs-page-no-room = 已移到“{ $role }”。有 { $count } 张放不下，归入了“{ $spare }”。
packs-page-ranks-swapped = 两个点数的图片已互换。
packs-page-more = 还有 { $count } 张
packs-page-only-own = 只用我的图片
packs-page-rank = 点数
packs-page-frame = 放到默认牌面上
packs-page-as-needed = 自动
packs-page-export = 导出
packs-page-not-exported = 没有导出。{ $file }：{ $reason }
packs-page-remove = 移除
packs-page-update-text = 你已经有这个主题包的另一个版本。更新会把旧版本移到回收站，关卡进度保持不变。
packs-page-update = 更新
packs-page-keep-both = 两个都留
packs-page-worn = 主题包：{ $name }
packs-page-warnings = 主题包里有需要留意的文件
packs-page-refused = 未能使用主题包。{ $file }：{ $reason }
packs-page-details = 详情
packs-page-fell-back = 你的主题包无法使用，已改用默认主题包。{ $reason }

opening-pictures = 图片
opening-mend = 去掉并开始
opening-several = 文件里的布局都已加入你的关卡。
opening-no-dialog = 这个桌面没有文件对话框。请安装 xdg-desktop-portal 或 zenity。
problems-title = 文件有问题
problems-more = …还有 { $count } 处。

settings-title = 设置
settings-language = 语言 · Language
settings-own-name = 简体中文
settings-sound = 声音
settings-volume = 音量
settings-music = 音乐
settings-voices = 语音
settings-scale = 界面大小
settings-animation = 动画
settings-fast = 快
settings-normal = 正常
settings-slow = 慢
settings-full-screen = 全屏
settings-tips = 新手提示
settings-tips-again = 重新显示

statistics-title = 统计
statistics-of = { $game } · 统计
statistics-none = 还没有完成的对局。成绩和回放会显示在这里。
statistics-all = 全部
statistics-played = 已玩
statistics-won = 获胜（{ $share }%）
statistics-streak = 当前连胜
statistics-best-streak = 最长连胜
statistics-best-time = 最快
statistics-levels-won = 通过关卡
statistics-time = 用时
statistics-moves = 步数
statistics-no-figure = –
statistics-recent = 最近的对局
statistics-chart-time = 用时（最近的在右边）
statistics-chart-points = 输赢分数（最近的在右边）
statistics-game =
    { $left ->
        [1] { $title } · { $category } · 中途离开
       *[other] { $title } · { $category }
    }
statistics-details =
    { $assisted ->
        [1] { $when } · { $moves } 步 · { $time } · 用了帮助
       *[other] { $when } · { $moves } 步 · { $time }
    }
statistics-replay-gone = 这一局无法回放：它太久远，或者还没打完。

help-title = 帮助
help-done = 知道了
help-aim = 目标
help-mouse =
    { $pointing ->
        [finger] 触屏操作
       *[mouse] 鼠标操作
    }
help-keys = 按键
help-buttons = 按钮
help-button-menu = 新游戏、关卡、设置和其他功能
help-hold = 按住按钮可以看到它的名称；手指滑开再松手，就不会按下。
help-games = 三个游戏
help-games-text = 斗地主：三人打牌，地主对两个农民。羊了个羊：三张一消，清空牌堆。数字华容道：滑动方块，排好顺序。进入游戏后，“帮助”里有各自的规则。
help-daily-text = 每个游戏每天都有一道新题，人人相同。当天通关，连续天数就不会断。
help-friends-text = 开一桌斗地主，把链接或二维码发给家人朋友，他们用手机就能入座。
help-promise = 我们的承诺
help-promise-text = 每次发牌都公平，电脑从不偷看你的牌。茶馆出的每道谜题都经过证明，一定有解，除非你在羊了个羊里选了原版概率；已知无解的关卡会标出来。每一步都会立即保存，没玩完的每一局都会保留。
help-own-files = 自己的关卡和图片
help-own-files-text = 关卡、照片和主题包都可以从菜单打开。存档、关卡和主题包保存在 { $folder }。
help-credits = 致谢
help-credits-text = 茶馆 { $version }。图案和字体用到了 Fluent Emoji（MIT）、Noto Emoji（Apache-2.0）和 Noto Sans（OFL-1.1）。
help-key-hint = 提示；再按换一个（不计入纪录）
help-key-adviser = 请教高手，本局不再计成绩
help-key-confirm = 执行选中的一步
help-key-autoplay = 打开或关闭{ $name }（不计入纪录）
help-key-undo = 悔一步、恢复一步
help-key-new = 新游戏
help-key-share = 复制本局、粘贴朋友的一局
help-key-open = 打开关卡
help-key-focus = 移到下一个按钮
help-key-back = 菜单或返回
help-key-pack = 下一个主题包
help-key-mute = 打开或关闭声音
