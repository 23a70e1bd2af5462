"""Finds the machine's own Chromium, since the tests download no browser."""

import os
import shutil

_NAMES = (
    os.environ.get("CHROMIUM", ""),
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
CHROMIUM = next(filter(None, map(shutil.which, _NAMES)), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
