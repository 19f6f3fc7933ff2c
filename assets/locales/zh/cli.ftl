verbatim = { $text }
cli-error = 错误：{ $reason }
cli-cannot-read = 无法读取输入：{ $cause }
cli-cannot-write = 无法写出结果：{ $cause }
cli-line-too-long = 这一行超过了 4 MiB 的上限。
