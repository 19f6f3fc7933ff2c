store-cannot-write = 无法保存到 { $folder }：{ $cause }。你可以继续玩，进度会保留到退出为止。
store-unreadable = 无法读取 { $file }，该文件保持原样：{ $cause }
store-damaged = { $file } 已损坏。
store-newer = { $file } 来自更新版本的 Teahouse，不会被改动。当前版本会在它旁边另存一份。
store-restored = 有一个文件已损坏，现已改用最近的完好副本。损坏的文件保留在 { $file }。
store-salvaged = 战绩文件已损坏，能读出的对局都已找回。损坏的文件保留在 { $file }。
store-set-aside = 有一个文件已损坏，又没有完好的副本，只能重新开始。损坏的文件保留在 { $file }。
store-with-reason =
    { $notice }
    { $reason }
