"""What a first visit costs, on the larger site that `scripts/web --quick` builds."""

import gzip
import os
import re
from pathlib import Path


def test_the_menu_needs_at_most_eight_megabytes():
    site = Path(os.environ["TEAHOUSE_SITE"])
    page = site / "index.html"
    build = site / re.search("[0-9a-f]{12}", page.read_text())[0]
    first = [page, build / "teahouse.wasm.gzip", build / "assets.zip", *build.glob("*.js")]
    assert sum(len(gzip.compress(file.read_bytes())) for file in first) <= 8_000_000
