"""Finding a Chromium for the page's tests. `python -m tests.support.browser` fetches one if need be."""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
MISSING = "There is no Chromium, so the page's browser tests are skipped. On Debian: apt install chromium"
# It reaches loopback and nothing else. A frame on web.telegram.org, which the tests fake, may load the page.
FLAGS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-features=LocalNetworkAccessChecks,BlockInsecurePrivateNetworkRequests",
]


def find_browser(playwright):
    found = next(filter(None, map(shutil.which, NAMES)), playwright.chromium.executable_path)
    return found if Path(found).exists() else None


if __name__ == "__main__":
    with sync_playwright() as playwright:
        if not find_browser(playwright):
            print("Fetching Playwright's Chromium for the page's tests.", flush=True)
            subprocess.run(
                [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"], check=False
            )
        if not find_browser(playwright):
            print(MISSING)
