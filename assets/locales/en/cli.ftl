verbatim = { $text }
text-too-long = The text is over the limit of { $limit } KiB.
text-seed-too-large = { $seed } is too large for a seed, which is at most { $most }.
cli-error = error: { $reason }
cli-cannot-read = Cannot read the input: { $cause }
cli-cannot-write = Cannot write the output: { $cause }
cli-line-too-long = The line is over the limit of { $limit } MiB.
cli-not-utf8 = The line is not in UTF-8. Save the input as UTF-8.
