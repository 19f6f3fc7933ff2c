verbatim = { $text }
text-too-long = テキストが上限の { $limit } KiB を超えています。
text-seed-too-large = { $seed } はシードとして大きすぎます。最大は { $most } です。
cli-error = エラー：{ $reason }
cli-cannot-read = 入力を読み込めません：{ $cause }
cli-cannot-write = 結果を書き出せません：{ $cause }
cli-line-too-long = この行は上限の { $limit } MiB を超えています。
cli-not-utf8 = この行の文字コードは UTF-8 ではありません。入力を UTF-8 で保存してください。
