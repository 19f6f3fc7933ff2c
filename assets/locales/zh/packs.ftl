packs-image-format = 这不是 PNG、JPEG 或 WebP 图片，请另存为其中一种格式。
packs-image-too-large = 图片为 { $width }x{ $height } 像素，而边长上限是 { $limit }，请缩小图片。
packs-image-damaged = 图片已损坏或不完整。

packs-in-file = `{ $file }`：{ $cause }
packs-missing = 资源包里没有这个文件。路径要从 pack.ron 所在的文件夹写起。
packs-old-encoding = 按 UTF-8 找不到这个文件名，而资源包里有些文件名可能用了旧编码（Windows 生成的 zip 文件常常如此）。请在生成它的电脑上解压后使用文件夹，或把文件名改成英文字母和数字。
packs-outside = 这个路径指向资源包之外。请把文件复制到资源包里，再写相对路径。
packs-link-outside = 有链接指向资源包之外。请把文件本身放进资源包。
packs-too-large = 资源包解压后超过了 { $limit } MiB 的上限。
packs-too-many-pixels = 资源包的图片合计超过了 { $limit } 百万像素的上限。请缩小图片（边长 2048 像素已足够），或减少数量。
packs-too-many = `{ $name }` 最多只能列出 { $limit } 个文件。
packs-not-a-pack = 这不是资源包。资源包是含有 pack.ron 或只含图片的文件夹或 zip 文件。
packs-nothing-inside = 这里既没有 pack.ron，也没有 PNG、JPEG 或 WebP 图片。
packs-unknown = 没有这个名称或路径的资源包。{ $advice }
packs-unknown-card = `{ $found }` 不是一张牌。请写点数（3456789TJQKA2）加花色（d、c、h、s），如 `3d`；小王是 `B`，大王是 `R`。
packs-bad-color = `{ $found }` 不是颜色。请写 `#` 加六位十六进制数，如 `#0b5d3b`。
packs-stopped = 资源包尚未就绪，操作已停止。

packs-look-alike = 这个图案和 `{ $other }` 看起来一样，因此不会使用。
packs-unused-spare = 一个资源包只有 { $limit } 种图案，这张图片不会使用。
packs-unused-pixels = 前面的图片已达到资源包 { $limit } 百万像素的上限，这张图片不会使用。
packs-unused-format = 无法读取 { $format } 格式，这张图片不会使用。请另存为 PNG、JPEG 或 WebP。
packs-unused-subfolder = 没有 pack.ron 的资源包不读取子文件夹，因此这一项不会使用。请把图片移到上层，或写进 pack.ron。
packs-unused-other = 这个文件不以 .png、.jpg 或 .webp 结尾，也没有 pack.ron 列出它，因此不会使用。
packs-unused-unnamed = pack.ron 没有列出这一项，因此不会使用。
packs-unused-beside = 这一项在资源包的文件夹 `{ $folder }` 之外，因此不会使用。
packs-unused-level = 资源包不能附带关卡，这一项不会使用，也不会安装。请把关卡复制到茶馆主目录的 `levels` 文件夹。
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
packs-zip-escape = 其中的 `{ $entry }` 指向资源包之外。
packs-zip-too-many = zip 文件超过了 { $limit } 个条目的上限。

packs-cannot-write = 无法写入资源包：{ $cause }
packs-not-empty = 这个文件夹不是空的。请指定一个新文件夹，以免覆盖已有文件。
packs-created = 新资源包已写入 { $folder }，请从其中的 pack.ron 开始修改。
packs-listed = { $id }：{ $title }（{ $path }）
packs-listed-built-in = { $id }：{ $title }（内置）
packs-listed-broken = { $id }：{ $title }（无法使用）{ $problem }

packs-new-heading =
    Teahouse 资源包。替换想改的文件，其余各行可以删掉：省略的内容都取自默认资源包。
    图片可用 PNG、JPEG 或 WebP，尺寸不限。
    用 `teahouse check 文件夹` 检查，用 `teahouse --pack 文件夹` 试玩。
packs-new-license = 这是默认资源包的许可，只要保留其中的文件就仍然适用。
packs-new-animals = 羊了个羊的图案：最多 16 种，最好是透明背景的正方形（192x192）。
packs-new-cards = 斗地主的牌（320x448）：点数加花色 d、c、h、s。B 是小王，R 是大王。
packs-new-tiles = 羊了个羊的空白牌面和牌背（256x288，最下面 32 行是牌的侧边）。
packs-new-pictures = 数字华容道的拼图图片。
packs-new-background = 铺满窗口的背景。删掉这一行就改为显示 `table` 的颜色。
packs-new-sounds = Ogg Vorbis、WAV 或 MP3 音频。
packs-new-voices = 斗地主的语音，例如 "pass": "pass.ogg"、"bomb" 或 "pair_K"。音乐这样写：music: "song.ogg",
packs-new-font = TrueType 或 OpenType 字体。缺字的文本会改用默认字体。
packs-new-colors =
    `paper` 用于面板，`wood` 用于横栏，`accent` 用于主按钮，`tile` 用于数字方块，
    `highlight` 用于提示和选中。各个 ink 是上一项颜色上的文字颜色。
