packs-image-format = This is not a PNG, JPEG or WebP image. Save it as one of those.
packs-image-too-large = The image is { $width }x{ $height } pixels, and the limit for a side is { $limit }. Scale it down.
packs-image-damaged = The image is damaged or cut short.

packs-in-file = `{ $file }`: { $cause }
packs-missing = The pack has no such file. Paths start at the folder that holds pack.ron.
packs-outside = The path leads outside the pack. Copy the file into the pack, and give its path from there.
packs-link-outside = A link leads outside the pack. Put the file itself in the pack.
packs-too-large = Unpacked, the pack is over the limit of { $limit } MiB.
packs-too-many = `{ $name }` may list { $limit } files at most.
packs-not-a-pack = This is not a pack. A pack is a folder or a zip that holds a pack.ron, or just images.
packs-nothing-inside = There is no pack.ron here, and no PNG, JPEG or WebP image.
packs-unknown = There is no pack with this name or path. { $advice }
packs-unknown-card = `{ $found }` is not a card. Write a rank of 3456789TJQKA2 and a suit of d, c, h, s, as in `3d`; the jokers are `B` and `R`.
packs-bad-color = `{ $found }` is not a colour. Write `#` and six hexadecimal digits, as in `#0b5d3b`.
packs-look-alike = This animal looks the same as `{ $other }`, so it is not used.
packs-spare-images = A pack has { $limit } animals, so this image and those after it are not used.

packs-sound-format = This is not an Ogg Vorbis, WAV or MP3 sound, or it is damaged.
packs-sound-damaged = The sound is empty, damaged or cut short.
packs-sound-too-long = The sound is over the limit of { $limit } seconds.
packs-font-damaged = This is not a TrueType or OpenType font, or it is damaged.
packs-font-no-outlines = The font has no outlines that can be drawn.

packs-zip-damaged = The zip is damaged or cut short.
packs-zip-method = The zip is compressed in an unusual way. Zip the pack again with the standard method, Deflate.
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
packs-new-font = TrueType or OpenType. Text that it has no glyphs for is set in the default font.
packs-new-colors =
    `paper` is for panels, `wood` for bars, `accent` for main buttons, `tile` for Fifteen's tiles and
    `highlight` for hints and the selection. Each ink is for the text on the colour before it.
