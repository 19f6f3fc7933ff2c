store-cannot-write = 无法保存到 { $folder }：{ $cause }。你可以继续玩，进度会保留到退出为止。
store-unreadable = 无法读取 { $file }，该文件保持原样：{ $cause }
store-damaged = { $file } 已损坏。
store-newer = { $file } 来自更新版本的 Teahouse，不会被改动。当前版本会在它旁边另存一份。
store-restored = 有一个文件已损坏，现已改用最近的完好副本。损坏的文件保留在 { $file }。
store-salvaged = 战绩文件已损坏，能读出的对局都已找回。损坏的文件保留在 { $file }。
store-set-aside = 有一个文件已损坏，又没有完好的副本，只能重新开始。损坏的文件保留在 { $file }。
store-diverged = 这一局在另一个窗口里也继续过。两份都已保留，这一份不计入纪录。
store-settings-mistake = 有一项设置写错了，改正之前使用默认值。{ $reason }
store-with-reason =
    { $notice }
    { $reason }

store-settings-pair = 这里应是宽和高两个数，如 `(4, 4)`。
store-settings-heading =
    Teahouse 的设置。请在窗口关闭时编辑；省略的字段取默认值。
    在窗口里更改设置时，只会改动那一项的值。
store-settings-choices = 可选：{ $choices }
store-settings-percent = 百分比，{ $least } 到 { $most }
store-settings-pack = `teahouse pack list` 列出的名称（加引号），None 表示默认
store-settings-window-size = （宽, 高），或 None
store-settings-tips = 清空这个列表即可重新看到各条提示
store-settings-board-size = （列数, 行数），各为 2 到 20

store-listed =
    { $game }：{ $outcome ->
        [won] 已获胜
        [lost] 已失败
       *[playing] 进行中
    }，共 { $moves } 步
store-listed-with-id = { $line } ({ $id })
store-none = 没有存档。
