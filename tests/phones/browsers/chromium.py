"""Chromium as a phone. It can reach only loopback, and `table.test` is no secure context, as a phone's page is not."""

import shutil
from contextlib import contextmanager

ARGUMENTS = [
    "--no-proxy-server",
    "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-gpu",
]
SMALL, USUAL = {"width": 320, "height": 568}, {"width": 390, "height": 664}


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=ARGUMENTS)
        try:
            yield browser
        finally:
            browser.close()
