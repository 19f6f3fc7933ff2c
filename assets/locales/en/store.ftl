store-cannot-write = Nothing can be saved in { $folder }: { $cause }. You can play on, and your games are kept until you quit.
store-unreadable = { $file } cannot be read, and is left as it is: { $cause }
store-damaged = { $file } is damaged.
store-newer = { $file } is from a newer version of Teahouse, and is left as it is. This version keeps its own file beside it.
store-restored = A file was damaged, so its last good copy is used. The damaged one is kept as { $file }.
store-salvaged = The record of finished games was damaged. Every game that could be read is back, and the damaged file is kept as { $file }.
store-set-aside = A file was damaged and had no good copy, so it starts afresh. The damaged one is kept as { $file }.
store-with-reason =
    { $notice }
    { $reason }
