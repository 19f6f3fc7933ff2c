verbatim = { $text }
cli-error = error: { $reason }
cli-cannot-read = Cannot read the input: { $cause }
cli-cannot-write = Cannot write the output: { $cause }
cli-line-too-long = The line is over the limit of 4 MiB.
