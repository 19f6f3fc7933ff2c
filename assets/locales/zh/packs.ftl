packs-image-format = 这不是 PNG、JPEG、WebP、GIF、BMP 或 SVG 图片，请另存为其中一种格式。
packs-image-unsupported = 无法读取 { $format } 图片。请另存为 JPEG 或 PNG，相册的“导出”或“分享”里通常就能转换。
packs-image-intricate = 这张 SVG 的图形、特效或内嵌照片超出了上限，请另存为 PNG。
packs-image-too-large = 图片为 { $width }x{ $height } 像素，而边长上限是 { $limit }，请缩小图片。
packs-image-damaged = 图片已损坏或不完整。

packs-in-file = `{ $file }`：{ $cause }
packs-missing = 主题包里没有这个文件。路径要从 pack.ron 所在的文件夹写起。
packs-old-encoding = 按 UTF-8 找不到这个文件名，而主题包里有些文件名可能用了旧编码（Windows 生成的 zip 文件常常如此）。请在生成它的电脑上解压后使用文件夹，或把文件名改成英文字母和数字。
packs-outside = 这个路径指向主题包之外。请把文件复制到主题包里，再写相对路径。
packs-link-outside = 有链接指向主题包之外。请把文件本身放进主题包。
packs-too-large = 主题包解压后超过了 { $limit } MiB 的上限。
packs-too-many-pixels = 主题包的图片合计超过了 { $limit } 百万像素的上限。请缩小图片（边长 2048 像素已足够），或减少数量。
packs-too-many = `{ $name }` 最多只能列出 { $limit } 个文件。
packs-not-a-pack = 这不是主题包。主题包是含有 pack.ron 或只含图片的文件夹或 zip 文件。
packs-nothing-inside = 这里没有 pack.ron，没有关卡，也没有 PNG、JPEG、WebP、GIF、BMP 或 SVG 图片。
packs-unknown = 没有这个名称或路径的主题包。{ $advice }
packs-unknown-card = `{ $found }` 不是一张牌。请写点数（3456789TJQKA2）加花色（d、c、h、s），如 `3d`；小王是 `B`，大王是 `R`。
packs-bad-color = `{ $found }` 不是颜色。请写 `#` 加六位十六进制数，如 `#0b5d3b`。
packs-stopped = 主题包尚未就绪，操作已停止。

packs-look-alike = 这个图案和 `{ $other }` 很像。两个都会用上，但玩的人可能分不清。
packs-duplicate = 这个图案和 `{ $other }` 是同一张图，不会使用。
packs-missing-cards = 缺少这些牌，会用默认的牌补上（B 是小王，R 是大王）：{ $cards }。
packs-low-contrast = `{ $ink }` 的文字在 `{ $surface }` 上很难看清：对比度为 { $ratio }，至少应为 3。删掉 `{ $ink }` 就会自动选色。
packs-unused-copy = 这个子文件夹只是 `{ $file }` 那组图片的另一种尺寸，不会使用。想改用它，可以单独添加这个子文件夹，或在窗口里选择。
packs-unused-of-a-deck = 这不是一张牌，或者这副牌里已经有了，不会使用。
packs-unused-no-level = 这既不是关卡，也不是关卡用到的图片，不会使用。
packs-unused-spare = 一个主题包最多 { $limit } 种图案，这张图片不会使用。
packs-unused-pixels = 前面的图片已达到主题包 { $limit } 百万像素的上限，这张图片不会使用。
packs-unused-format = 无法读取 { $format } 格式，这张图片不会使用。请另存为 JPEG 或 PNG，相册的“导出”或“分享”里通常就能转换。
packs-unused-other = 文件名不是 .png、.jpg 这类图片的后缀，也没有 pack.ron 提到它，不会使用。
packs-unused-unnamed = pack.ron 没有列出这一项，因此不会使用。
packs-unused-beside = 这一项在主题包的文件夹 `{ $folder }` 之外，因此不会使用。
packs-likewise = { $files } 也是如此。
packs-likewise-more = { $files } 以及另外 { $count } 个文件也是如此。

packs-sound-format = 这不是 Ogg Vorbis、WAV 或 MP3 音频，或者文件已损坏。
packs-sound-other-format = 这个音频是 { $format } 格式，无法播放。请另存为 Ogg Vorbis、WAV 或 MP3。
packs-sound-codec = 这个 WAV 文件的压缩方式（格式 { $code }）无法播放。请另存为 16 位 PCM。
packs-sound-damaged = 音频为空、已损坏或不完整。
packs-sound-too-long = 音频超过了 { $limit } 秒的上限。
packs-font-damaged = 这不是 TrueType 或 OpenType 字体，或者文件已损坏。
packs-font-no-outlines = 这个字体没有可绘制的字形轮廓。

packs-zip-damaged = zip 文件已损坏或不完整。
packs-zip-other-format = 这不是 zip 文件，或者文件已损坏。如果是 RAR 或 7z 压缩包，请解压后使用文件夹。
packs-zip-method = 这个 zip 文件的压缩方式是 { $method }，无法读取。请用标准的 Deflate 方式重新压缩。
packs-zip-password = 这个 zip 文件设有密码，请去掉密码重新压缩。
packs-zip-link = zip 文件里的这一项是链接，请放入文件本身。
packs-zip-escape = 其中的 `{ $entry }` 指向主题包之外。
packs-zip-too-many = zip 文件超过了 { $limit } 个条目的上限。

packs-cannot-write = 无法写入主题包：{ $cause }
packs-not-empty = 这个文件夹不是空的。请指定一个新文件夹，以免覆盖已有文件。
packs-created = 新主题包已写入 { $folder }，请从其中的 pack.ron 开始修改。
packs-exported = 主题包已写入 { $file }。
packs-export-in-the-way = 已有别的文件叫这个名字。请换个名字，以免覆盖。
packs-installed-beside = 已有同名的主题包 { $id }，它保持不变。加上 --update 可以替换它并保留进度。
packs-nothing-to-update = 你没有名为“{ $title }”的主题包，所以它作为新的加入，没有替换任何内容。
packs-removed = 已把“{ $title }”移到回收站。
packs-not-installed = 只能移除自己添加的主题包。
packs-cannot-change = 这里无法直接修改。请先解压，再添加文件夹。
packs-named-missing = 这个关卡指定了这个主题包，但你还没有。
packs-listed = { $id }：{ $title }（{ $path }）
packs-listed-built-in = { $id }：{ $title }（内置）
packs-listed-broken = { $id }：{ $title }（无法使用）{ $problem }

packs-new-heading =
    Teahouse 主题包。替换想改的文件，其余各行可以删掉：省略的内容都取自默认主题包。
    图片可用 PNG、JPEG、WebP、GIF、BMP 或 SVG，尺寸不限。
    用 `teahouse check 文件夹` 检查，用 `teahouse --pack 文件夹` 试玩。
packs-new-license = 这是默认主题包的许可，只要保留其中的文件就仍然适用。
packs-new-animals = 羊了个羊的图案：最多 200 种，每局从中抽 16 种。照片会铺满牌面；图画最好是正方形（192x192）。
packs-new-only-own = 设为 true 时不用默认图案；图案不够就加上彩色边框重复使用。
packs-new-cards = 斗地主的牌（320x448）：点数加花色 d、c、h、s。B 是小王，R 是大王。
packs-new-tiles = 羊了个羊的空白牌面和牌背（256x288，最下面 32 行是牌的侧边）。
packs-new-pictures = 数字华容道的拼图图片。
packs-new-background = 铺满窗口的背景。删掉这一行就改为显示 `table` 的颜色。
packs-new-sounds = Ogg Vorbis、WAV 或 MP3 音频。
packs-new-voices = 斗地主的语音，例如 "pass": "pass.ogg"、"bomb" 或 "pair_K"。音乐这样写：music: "song.ogg",
packs-new-font = TrueType 或 OpenType 字体。缺字的文本会改用默认字体。
packs-new-colors =
    `paper` 用于面板，`wood` 用于横栏，`accent` 用于主按钮，`tile` 用于数字方块，
    `highlight` 用于提示和选中。文字颜色会自动搭配，也可以自己设置
    `table_ink`、`ink`、`wood_ink`、`accent_ink` 或 `tile_ink`。
