packs-unreadable = The file cannot be read: { $cause }
packs-file-too-large = The file is over the limit of { $limit } MiB.
packs-image-missing = The image cannot be found.
packs-image-format = This is not a PNG, JPEG or WebP image. Save it as one of those.
packs-image-too-large = The image is { $width }x{ $height } pixels, and the limit for a side is { $limit }. Scale it down.
packs-image-damaged = The image is damaged or cut short.
