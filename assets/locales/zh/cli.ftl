verbatim = { $text }
text-too-long = 文字超过了 { $limit } KiB 的上限。
text-seed-too-large = { $seed } 太大，种子最大为 { $most }。
cli-error = 错误：{ $reason }
cli-cannot-read = 无法读取输入：{ $cause }
cli-cannot-write = 无法写出结果：{ $cause }
cli-line-too-long = 这一行超过了 { $limit } MiB 的上限。
cli-not-utf8 = 这一行不是 UTF-8 编码。请将输入以 UTF-8 保存。
