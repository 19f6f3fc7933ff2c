"""What a first visit costs."""

import gzip
import os
import re
from pathlib import Path


def test_the_menu_needs_at_most_eight_megabytes():
    site = Path(os.environ["TEAHOUSE_SITE"])
    build = site / re.search("[0-9a-f]{12}", (site / "index.html").read_text())[0]
    first = [*site.glob("*.*"), *build.glob("*.js"), *build.glob("*.png")]
    first += [build / "teahouse.wasm.gzip", build / "assets.zip"]
    # The rest is room for the assets that the game itself asks for as it starts.
    assert sum(len(gzip.compress(file.read_bytes())) for file in first) <= 7_850_000
