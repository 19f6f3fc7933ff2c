verbatim = { $text }
cli-error = エラー：{ $reason }
cli-cannot-read = 入力を読み込めません：{ $cause }
cli-cannot-write = 結果を書き出せません：{ $cause }
cli-line-too-long = この行は上限の 4 MiB を超えています。
