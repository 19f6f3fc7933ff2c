packs-image-format = This is not a PNG, JPEG or WebP image. Save it as one of those.
packs-image-too-large = The image is { $width }x{ $height } pixels, and the limit for a side is { $limit }. Scale it down.
packs-image-damaged = The image is damaged or cut short.

packs-in-file = `{ $file }`: { $cause }
packs-missing = The pack has no such file. Paths start at the folder that holds pack.ron.
packs-old-encoding = No file has this name in UTF-8, but some names in the pack may be in an old encoding, as in a zip made by Windows. Unpack the zip where it was made and use the folder, or give the files names of plain letters (A to Z) and digits.
packs-outside = The path leads outside the pack. Copy the file into the pack, and give its path from there.
packs-link-outside = A link leads outside the pack. Put the file itself in the pack.
packs-too-large = Unpacked, the pack is over the limit of { $limit } MiB.
packs-too-many-pixels = Together, the pack's images are over the limit of { $limit } megapixels. Scale them down (2,048 pixels a side is plenty), or use fewer.
packs-too-many = `{ $name }` may list { $limit } files at most.
packs-not-a-pack = This is not a pack. A pack is a folder or a zip that holds a pack.ron, or just images.
packs-nothing-inside = There is no pack.ron here, and no PNG, JPEG or WebP image.
packs-unknown = There is no pack with this name or path. { $advice }
packs-unknown-card = `{ $found }` is not a card. Write a rank of 3456789TJQKA2 and a suit of d, c, h, s, as in `3d`; the jokers are `B` and `R`.
packs-bad-color = `{ $found }` is not a colour. Write `#` and six hexadecimal digits, as in `#0b5d3b`.
packs-stopped = Stopped before the pack was ready.

packs-look-alike = This animal looks the same as `{ $other }`, so it is not used.
packs-unused-spare = A pack has { $limit } animals, so this image is not used.
packs-unused-pixels = The images before this one reach the pack's limit of { $limit } megapixels, so it is not used.
packs-unused-format = This image is not used, since { $format } cannot be read. Save it as PNG, JPEG or WebP.
packs-unused-subfolder = This is not used, since a pack without a pack.ron takes no images from subfolders. Move them up, or name them in a pack.ron.
packs-unused-other = This file is not used, since its name does not end in .png, .jpg or .webp, and there is no pack.ron to name it.
packs-unused-unnamed = This is not used, since pack.ron does not name it.
packs-unused-beside = This is not used, since it lies outside the pack's folder, `{ $folder }`.
packs-unused-level = This is neither used nor installed, since a pack cannot bring levels. Copy levels to the `levels` folder of Teahouse's home.
packs-likewise = The same goes for { $files }.
packs-likewise-more = The same goes for { $files } and { $count } more.

packs-sound-format = This is not an Ogg Vorbis, WAV or MP3 sound, or it is damaged.
packs-sound-other-format = The sound is in the format { $format }, which cannot be played. Save it as Ogg Vorbis, WAV or MP3.
packs-sound-codec = The WAV file is compressed in a way that cannot be played (format { $code }). Save it as 16-bit PCM.
packs-sound-damaged = The sound is empty, damaged or cut short.
packs-sound-too-long = The sound is over the limit of { $limit } seconds.
packs-font-damaged = This is not a TrueType or OpenType font, or it is damaged.
packs-font-no-outlines = The font has no outlines that can be drawn.

packs-zip-damaged = The zip is damaged or cut short.
packs-zip-other-format = This is not a zip, or it is damaged. If it is a RAR or 7z archive, unpack it and use the folder.
packs-zip-method = The zip is compressed with the method { $method }, which cannot be read. Zip the pack again with the standard method, Deflate.
packs-zip-password = The zip has a password. Zip the pack again without one.
packs-zip-link = The zip holds a link here. Put the file itself in it.
packs-zip-escape = The entry `{ $entry }` leads outside the pack.
packs-zip-too-many = The zip is over the limit of { $limit } entries.

packs-cannot-write = The pack cannot be written: { $cause }
packs-not-empty = The folder is not empty. Name a new one, so that nothing is overwritten.
packs-created = The new pack is in { $folder }. Start with its pack.ron.
packs-listed = { $id }: { $title } ({ $path })
packs-listed-built-in = { $id }: { $title } (built in)
packs-listed-broken = { $id }: { $title } (cannot be used) { $problem }

packs-new-heading =
    A Teahouse asset pack. Replace the files that you want to change, and delete the other lines:
    whatever is left out comes from the default pack. Images are PNG, JPEG or WebP, of any size.
    Check the pack with `teahouse check FOLDER`, and try it with `teahouse --pack FOLDER`.
packs-new-license = The default pack's terms, which hold for as long as you keep its files.
packs-new-animals = Sheep's animals: up to 16, best square and on transparency (192x192).
packs-new-cards = Dou Dizhu's cards (320x448): a rank and a suit of d, c, h, s. B and R are the small and the big joker.
packs-new-tiles = Sheep's blank tile, face up and face down (256x288, with the edge in the lowest 32 rows).
packs-new-pictures = Pictures for Fifteen's puzzles.
packs-new-background = Covers the window. Delete this line to show the colour `table` instead.
packs-new-sounds = Ogg Vorbis, WAV or MP3.
packs-new-voices = Lines for Dou Dizhu, such as "pass": "pass.ogg", "bomb" or "pair_K". Music is a field like this: music: "song.ogg",
packs-new-font = TrueType or OpenType. Text that it has no glyphs for is set in the default font.
packs-new-colors =
    `paper` is for panels, `wood` for bars, `accent` for main buttons, `tile` for Fifteen's tiles and
    `highlight` for hints and the selection. Each ink is for the text on the colour before it.
