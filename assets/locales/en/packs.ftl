packs-image-format = This is not a PNG, JPEG, WebP, GIF, BMP or SVG image. Save it as one of those.
packs-image-unsupported = { $format } images cannot be read. Save it as JPEG or PNG: a photo app does that under Export or Share.
packs-image-intricate = The SVG is over the limit of shapes, effects or photos that can be drawn. Save it as PNG.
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
packs-nothing-inside = There is no pack.ron here, no level, and no PNG, JPEG, WebP, GIF, BMP or SVG image.
packs-unknown = There is no pack with this name or path. { $advice }
packs-unknown-card = `{ $found }` is not a card. Write a rank of 3456789TJQKA2 and a suit of d, c, h, s, as in `3d`; the jokers are `B` and `R`.
packs-bad-color = `{ $found }` is not a colour. Write `#` and six hexadecimal digits, as in `#0b5d3b`.
packs-stopped = Stopped before the pack was ready.

packs-look-alike = This animal looks much like `{ $other }`. Both are used, but players may confuse them.
packs-duplicate = This animal is the same picture as `{ $other }`, so it is not used.
packs-missing-cards = These cards are missing, and come from the default deck (B and R are the jokers): { $cards }.
packs-low-contrast = Text in `{ $ink }` is hard to read on `{ $surface }`: the contrast is { $ratio }, and 3 is the least. Delete `{ $ink }`, and it is chosen to suit.
packs-unused-copy = This is not used, since its subfolder holds another size of the same pictures as `{ $file }`. To use it instead, add that subfolder alone, or choose it in the window.
packs-unused-of-a-deck = This is not used, since it is no card, or one that the deck has already.
packs-unused-no-level = This is not used, since it is neither a level nor a picture that a level names.
packs-unused-spare = A pack has { $limit } animals at most, so this image is not used.
packs-unused-pixels = The images before this one reach the pack's limit of { $limit } megapixels, so it is not used.
packs-unused-format = This image is not used, since { $format } cannot be read. Save it as JPEG or PNG: a photo app does that under Export or Share.
packs-unused-other = This file is not used, since its name does not end like an image's, such as .png or .jpg, and there is no pack.ron to name it.
packs-unused-unnamed = This is not used, since pack.ron does not name it.
packs-unused-beside = This is not used, since it lies outside the pack's folder, `{ $folder }`.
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
packs-exported = The pack is in { $file }.
packs-export-in-the-way = Another file has this name. Name a new one, so that nothing is overwritten.
packs-installed-beside = Your pack { $id } has the same name, and stays as it is. Add --update to replace it and keep its progress.
packs-nothing-to-update = None of your packs is called { $title }, so it was added and nothing was replaced.
packs-removed = { $title } is in the trash.
packs-not-installed = Only a pack among your own can be removed.
packs-cannot-change = This cannot be changed where it lies. Unpack its zip, and add the folder.
packs-named-missing = The level asks for this pack, which you do not have.
packs-listed = { $id }: { $title } ({ $path })
packs-listed-built-in = { $id }: { $title } (built in)
packs-listed-broken = { $id }: { $title } (cannot be used) { $problem }

packs-new-heading =
    A Teahouse asset pack. Replace the files that you want to change, and delete the other lines:
    whatever is left out comes from the default pack. Images are PNG, JPEG, WebP, GIF, BMP or SVG.
    Check the pack with `teahouse check FOLDER`, and try it with `teahouse --pack FOLDER`.
packs-new-license = The default pack's terms, which hold for as long as you keep its files.
packs-new-animals = Sheep's animals: up to 200, of which a game draws 16. A photo fills its tile; a drawing is best square (192x192).
packs-new-only-own = With true, too few animals come again in coloured frames, and the default ones stay out.
packs-new-cards = Dou Dizhu's cards (320x448): a rank and a suit of d, c, h, s. B and R are the small and the big joker.
packs-new-tiles = Sheep's blank tile, face up and face down (256x288, with the edge in the lowest 32 rows).
packs-new-pictures = Pictures for Fifteen's puzzles.
packs-new-background = Covers the window. Delete this line to show the colour `table` instead.
packs-new-sounds = Ogg Vorbis, WAV or MP3.
packs-new-voices = Lines for Dou Dizhu, such as "pass": "pass.ogg", "bomb" or "pair_K". Music is a field like this: music: "song.ogg",
packs-new-font = TrueType or OpenType. Text that it has no glyphs for is set in the default font.
packs-new-colors =
    `paper` is for panels, `wood` for bars, `accent` for main buttons, `tile` for Fifteen's tiles and
    `highlight` for hints and the selection. The text on each is chosen to suit it, unless you set
    `table_ink`, `ink`, `wood_ink`, `accent_ink` or `tile_ink`.
