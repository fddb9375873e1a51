"""A whole game in WebKit, which every iPhone uses, and in Firefox."""

import os
import shutil
import time
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from tests.phones.rooms import eventually


def webkit(window):
    from selenium import webdriver
    from selenium.webdriver.webkitgtk.service import Service

    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    service = Service(shutil.which("WebKitWebDriver"), env=window.env)
    return webdriver.WebKitGTK(options=options, service=service), window.address


def firefox(window):
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("network.dns.localDomains", "table.test")
    options.set_preference("network.proxy.type", 0)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver"))), window.url


@pytest.mark.parametrize("start", [webkit, firefox])
def test_a_whole_game(window, start, monkeypatch):
    from selenium.common import WebDriverException

    monkeypatch.setenv("SE_OFFLINE", "true")
    driver, url = start(window.gather("--opponents", "1", "--seed", "1"))

    def find(selector):
        return driver.find_elements("css selector", selector)

    def picture(state):
        if folder := os.environ.get("PICTURES"):
            driver.save_screenshot(f"{folder}/{start.__name__}-{state}.png")

    with driver:
        driver.get(url)
        eventually(lambda: find("input.name"))[0].send_keys("Ann")
        find("form .go")[0].click()
        dice, deadline, cards = Random(1), time.monotonic() + 120, 0
        while not find(".result"):
            assert time.monotonic() < deadline, "the game never ended"
            with suppress(WebDriverException):  # the table has moved on
                if offered := find(".at-table .row .go:not([aria-disabled])"):
                    cards += len(find(".hand svg.card"))
                    if cards == 1:
                        picture("turn")
                    dice.choice(offered).click()
            time.sleep(0.05)
        picture("result")
        assert cards and " win" in find(".result h1")[0].get_property("textContent")
