reader-error = エラー：{ $problem }
reader-advised = { $cause }{ $advice }
reader-lines =
    { $first }
    { $next }
reader-paragraphs =
    { $first }

    { $next }
reader-on-line = { $line } 行目：{ $problem }
reader-and-more = { $first }（ほか { $count } 件）
reader-omitted = ほかに { $count } 件の問題があります。
reader-did-you-mean = `{ $word }` の間違いではありませんか？
reader-choices = 使えるのは { $choices } です。

reader-missing-file = ファイルが見つかりません。
reader-folder = これはフォルダーです。ファイルを指定してください。
reader-special-file = これはパイプかデバイスです。通常のファイルを指定してください。
reader-too-large = ファイルが上限の { $limit } MiB を超えています。
reader-cannot-read = ファイルを読み込めません：{ $cause }
reader-empty = ファイルが空です。
reader-only-comments = ファイルにコメントしかありません。
reader-rich-text = リッチテキスト（RTF）のファイルです。標準テキストで保存してください。
reader-image = これは画像で、テキストではありません。
reader-binary = テキストではないか、文字コードが UTF-8 ではありません。テキストなら UTF-8 で保存してください。
reader-not-utf8 = ここの文字コードは UTF-8 ではありません。このファイルを UTF-8 で保存してください。
reader-unusable = このファイルは使えません。
reader-newer = ファイルのバージョンは { $version } ですが、この Teahouse が読めるのは { $newest } までです。新しい Teahouse で開いてください。

reader-too-deep = かっこの入れ子が上限の { $limit } 段を超えています。
reader-cut-short = 値が必要なところでファイルが終わっています。
reader-after-the-end = 内容が終わった後に `{ $found }` があります。削除するか、早く閉じすぎたかっこがないか確かめてください。
reader-expected-value = ここには `{ $found }` ではなく値が必要です。
reader-expected-comma = ここには `{ $found }` ではなく、カンマか閉じかっこが必要です。
reader-missing-comma = ここにカンマが必要です。
reader-missing-colon = `{ $word }` の後にコロンがありません。項目は `名前: 値` と書きます。
reader-field-in-list = 項目 `{ $word }` が { $line } 行目から始まるリストの中にあります。先にリストを閉じるか、項目を丸かっこで囲んでください。
reader-never-closed = このかっこが閉じられていません。`{ $closer }` が必要です。
reader-not-closed = このかっこが閉じられていません。{ $line } 行目の `{ $found }` の前に `{ $closer }` が必要です。
reader-endless-string = この文字列を閉じる引用符がありません。
reader-endless-comment = このコメントが閉じられていません。`*/` が必要です。
reader-stray-hash = `#` は引用符の中でしか使えません。コメントは `//` で始めます。

reader-wrong-name = この種類のファイルは `{ $found }` では始められません。
reader-unknown-field = `{ $name }` という名前はここでは使えません。
reader-repeated = `{ $name }` が重複しています。一つだけ残してください。
reader-missing-field = 項目 `{ $name }` がありません。
reader-unknown-choice = `{ $found }` という値はここでは使えません。
reader-expected-number = ここには `{ $found }` ではなく数値が必要です。
reader-expected-text = ここには `{ $found }` ではなく、引用符で囲んだ文字列が必要です。
reader-expected-list = ここには `{ $found }` ではなく、かっこで囲んだリストが必要です。
reader-expected-fields = ここには `{ $found }` ではなく、`(名前: 値)` の形の項目が必要です。
reader-not-json = 正しい JSON ではありません：{ $cause }。
reader-range = ここには { $found } ではなく、{ $least } から { $most } までの整数が必要です。
reader-field-range = `{ $name }` は { $found } ではなく、{ $least } から { $most } までの整数にしてください。
