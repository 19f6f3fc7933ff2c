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

store-exported = 你的对局、战绩、关卡、主题包和设置已导出到 { $file }。
store-export-in-the-way = { $file } 已存在，而且不是以前导出的文件。请换一个名字。
store-export-not-written = 无法写入 { $file }：{ $cause }
store-export-unreadable = 没有导出，因为无法读取 { $file }：{ $cause }
store-export-failed = 没有导出：{ $cause }
store-export-too-large = 导出文件最多容纳 { $limit } MiB、{ $files } 个文件，现在超出了。请先拿掉大的主题包，再单独转移它。
store-import-refused = 没有从 { $file } 导入任何内容。{ $cause }
store-import-no-export = 这不是 Teahouse 导出的文件。
store-import-cut-short = 文件已损坏或不完整，请重新复制一份。
store-import-damaged = 其中的 `{ $entry }` 已损坏，或不该出现在导出文件里。
store-import-outside = 其中的 `{ $entry }` 指向 Teahouse 的文件夹之外。
store-import-newer = 它来自更新版本的 Teahouse，请先更新。
store-import-stopped = 导入中途停止：{ $cause }。没有丢失任何内容，再导入一次即可完成。
store-imported-nothing = 这个文件里的内容这里都已经有了。
store-imported = 已导入：{ $list }。
store-imported-with-twins = 已导入：{ $list }。其中 { $count } 项与这里的不同，两份都已保留。
store-imported-and = { $list }、{ $part }
store-imported-saves = { $count } 局未完成的对局
store-imported-records = { $count } 条战绩
store-imported-levels = { $count } 个关卡
store-imported-packs = { $count } 个主题包
store-imported-drafts = { $count } 份草稿
store-imported-settings = { $count } 项设置
