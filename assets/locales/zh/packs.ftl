packs-unreadable = 无法读取文件：{ $cause }
packs-file-too-large = 文件超过了 { $limit } MiB 的上限。
packs-image-missing = 找不到这张图片。
packs-image-format = 这不是 PNG、JPEG 或 WebP 图片，请另存为其中一种格式。
packs-image-too-large = 图片为 { $width }x{ $height } 像素，而边长上限是 { $limit }，请缩小图片。
packs-image-damaged = 图片已损坏或不完整。
