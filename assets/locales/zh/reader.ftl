reader-error = 错误：{ $problem }
reader-advised = { $cause }{ $advice }
reader-lines =
    { $first }
    { $next }
reader-paragraphs =
    { $first }

    { $next }
reader-on-line = 第 { $line } 行：{ $problem }
reader-and-more = { $first }（另有 { $count } 处）
reader-omitted = 另有 { $count } 个问题未显示。
reader-did-you-mean = 是不是想写 `{ $word }`？
reader-choices = 可用的有：{ $choices }。

reader-missing-file = 找不到这个文件。
reader-folder = 这是文件夹，而这里需要一个文件。
reader-special-file = 这是管道或设备，而这里需要普通文件。
reader-too-large = 文件超过了 { $limit } MiB 的上限。
reader-cannot-read = 无法读取文件：{ $cause }
reader-empty = 文件是空的。
reader-only-comments = 文件里只有注释。
reader-rich-text = 这是富文本（RTF）文件，请另存为纯文本。
reader-image = 这是图片，不是文本文件。
reader-binary = 这不是文本文件，或者不是 UTF-8 编码。如果是文本，请以 UTF-8 保存。
reader-not-utf8 = 此处的文字不是 UTF-8 编码。请将此文件以 UTF-8 保存。
reader-unusable = 无法使用这个文件。
reader-newer = 文件的版本是 { $version }，而当前的 Teahouse 最高只能读取版本 { $newest }。请用更新的 Teahouse 打开。

reader-too-deep = 括号嵌套超过了 { $limit } 层的上限。
reader-cut-short = 这里应该有一个值，但文件已经结束。
reader-after-the-end = `{ $found }` 出现在内容结束之后。请删除它，或检查是否有括号过早闭合。
reader-expected-value = 这里应该是一个值，而不是 `{ $found }`。
reader-expected-comma = 这里应该是逗号或右括号，而不是 `{ $found }`。
reader-missing-comma = 这里缺少逗号。
reader-missing-colon = `{ $word }` 后面缺少冒号。字段应写成 `名称: 值`。
reader-field-in-list = 字段 `{ $word }` 位于第 { $line } 行开始的列表中。请先闭合该列表，或把字段放进圆括号。
reader-never-closed = 这个括号没有闭合，缺少 `{ $closer }`。
reader-not-closed = 这个括号没有闭合：第 { $line } 行的 `{ $found }` 之前应该有 `{ $closer }`。
reader-endless-string = 这段文字缺少结尾的引号。
reader-endless-comment = 这条注释没有结束，缺少 `*/`。
reader-stray-hash = `#` 只能写在引号里。注释以 `//` 开头。

reader-wrong-name = 这种文件不能以 `{ $found }` 开头。
reader-unknown-field = 这里没有 `{ $name }` 这个名称。
reader-repeated = `{ $name }` 重复出现，请只保留一个。
reader-missing-field = 缺少字段 `{ $name }`。
reader-unknown-choice = 这里不能使用 `{ $found }` 这个值。
reader-expected-number = 这里应该是数字，而不是 `{ $found }`。
reader-expected-text = 这里应该是带引号的文字，而不是 `{ $found }`。
reader-expected-list = 这里应该是用括号括起的列表，而不是 `{ $found }`。
reader-expected-fields = 这里应该是 `(名称: 值)` 形式的字段，而不是 `{ $found }`。
reader-not-json = 这不是有效的 JSON：{ $cause }。
reader-range = 这里应该是 { $least } 到 { $most } 的整数，而不是 { $found }。
reader-field-range = `{ $name }` 必须是 { $least } 到 { $most } 的整数，不能是 { $found }。
