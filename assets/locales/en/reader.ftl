reader-error = error: { $problem }
reader-advised = { $cause } { $advice }
reader-lines =
    { $first }
    { $next }
reader-paragraphs =
    { $first }

    { $next }
reader-on-line = Line { $line }: { $problem }
reader-and-more = { $first } (and { $count } more)
reader-omitted =
    { $count ->
        [one] One more problem is not shown.
       *[other] { $count } more problems are not shown.
    }
reader-did-you-mean = Did you mean `{ $word }`?
reader-choices = Use one of these: { $choices }.

reader-missing-file = There is no such file.
reader-folder = This is a folder, where a file is needed.
reader-special-file = This is a pipe or a device, where an ordinary file is needed.
reader-too-large = The file is over the limit of { $limit } MiB.
reader-cannot-read = The file cannot be read: { $cause }
reader-empty = The file is empty.
reader-only-comments = The file has nothing but comments.
reader-rich-text = The file is rich text (RTF). Save it as plain text.
reader-image = The file is an image, not text.
reader-binary = The file is not text, or not in UTF-8. If it is text, save this file as UTF-8.
reader-not-utf8 = The text here is not in UTF-8. Save this file as UTF-8.
reader-unusable = The file cannot be used.
reader-newer = The file has version { $version }, and this Teahouse reads up to version { $newest }. Open it with a newer Teahouse.

reader-too-deep = Brackets are nested over the limit of { $limit } deep.
reader-cut-short = The file ends where a value is expected.
reader-after-the-end = `{ $found }` comes after the end. Remove it, or look for a bracket that closes too early.
reader-expected-value = A value is expected here, not `{ $found }`.
reader-expected-comma = A comma or a closing bracket is expected here, not `{ $found }`.
reader-missing-comma = A comma is missing here.
reader-missing-colon = A colon is missing after `{ $word }`. A field is written `name: value`.
reader-field-in-list = The field `{ $word }` stands in the list that opens on line { $line }. Close that list first, or put the fields in round brackets.
reader-never-closed = This bracket is never closed: `{ $closer }` is missing.
reader-not-closed = This bracket is not closed: `{ $closer }` is expected before the `{ $found }` on line { $line }.
reader-endless-string = The closing quotation mark of this text is missing.
reader-endless-comment = This comment is never closed: `*/` is missing.
reader-stray-hash = `#` is expected only between quotation marks. A comment starts with `//`.

reader-wrong-name = `{ $found }` is the wrong name for this sort of file.
reader-unknown-field = `{ $name }` is an unknown name here.
reader-repeated = `{ $name }` is given more than once. Keep one of them.
reader-missing-field = The field `{ $name }` is missing.
reader-unknown-choice = `{ $found }` is an unknown value here.
reader-expected-number = A number is expected here, not `{ $found }`.
reader-expected-text = Text in quotation marks is expected here, not `{ $found }`.
reader-expected-list = A list in brackets is expected here, not `{ $found }`.
reader-expected-fields = Fields such as `(name: value)` are expected here, not `{ $found }`.
reader-not-json = This is not valid JSON: { $cause }.
reader-range = A whole number from { $least } to { $most } is expected here, not { $found }.
reader-field-range = `{ $name }` must be a whole number from { $least } to { $most }, not { $found }.
