//! The `--seconds` option.

use std::time::Duration;

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    (text.parse().ok())
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds, such as 5 or 0.5")
}
