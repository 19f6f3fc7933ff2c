packs-unreadable = ファイルを読み込めません：{ $cause }
packs-file-too-large = ファイルが上限の { $limit } MiB を超えています。
packs-image-missing = 画像が見つかりません。
packs-image-format = PNG、JPEG、WebP のいずれの画像でもありません。どれかの形式で保存し直してください。
packs-image-too-large = 画像は { $width }x{ $height } ピクセルですが、一辺の上限は { $limit } です。縮小してください。
packs-image-damaged = 画像が壊れているか、途中で切れています。
