"""A first visit to the playground in Firefox and in WPE WebKit, by WebDriver.

Playwright drives only its own builds of these. MSQUARE_BIN names the binary. Needs firefox-esr,
geckodriver, WPEWebDriver and cog on PATH.
"""

import os
import shutil
import sys
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "benches/compare"))

from launcher import HOST, TIMEOUT, msquare  # noqa: E402

BINARY = Path(os.environ.get("MSQUARE_BIN", ROOT / "target/release/msquare"))


def installed(program):
    """Given no path, Selenium would download a program."""
    return shutil.which(program) or sys.exit(f"{program} is not on PATH")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver")))


def webkit():
    options = webdriver.WPEWebKitOptions()
    options.binary_location = installed("cog")
    options.set_capability("browserName", "cog")
    for argument in ["--automation", "--platform=headless"]:
        options.add_argument(argument)
    return webdriver.WPEWebKit(options, webdriver.WPEWebKitService(installed("WPEWebDriver")))


def visit(browser, url):
    def find(selector):
        return browser.find_element(By.CSS_SELECTOR, selector)

    def expect(selector, text):
        wait = WebDriverWait(browser, TIMEOUT, poll_frequency=0.05)
        wait.until(lambda _: find(selector).text == text, f"{selector} never says {text!r}")

    def press(*keys):
        webdriver.ActionChains(browser).send_keys(*keys).perform()

    def retype(selector, board):
        find(selector).click()
        assert browser.switch_to.active_element == find(selector), f"{selector} has no focus"
        press(Keys.END, Keys.BACKSPACE * len(find(selector).get_property("value")), board)

    browser.get(f"{url}?target=26845731")
    expect("#answer", "7 moves")
    border = find("#start").value_of_css_property("border-top-style")
    assert border == "solid", "the style sheet's colours are not understood"

    retype("#start", "41236785")
    press(Keys.TAB)
    assert browser.switch_to.active_element != find("#start"), "Tab does not leave Start"
    expect("#answer", "6 moves")

    retype("#start", "12345678")
    retype("#target", "48136275")
    find("#question [type=submit]").click()
    expect("#answer", "2 moves")

    # A whole board takes the place of another, wherever the caret is.
    for selector, keys in [("#target", "ac"), ("#start", "v")]:
        find(selector).click()
        actions = webdriver.ActionChains(browser).key_down(Keys.CONTROL).send_keys(keys)
        actions.key_up(Keys.CONTROL).perform()
    press(Keys.TAB)
    expect("#answer", "Already there")
    retype("#start", "12345678")

    find("#to-play").click()
    find("[aria-label='Move B']").click()
    expect("#standing", "1 move to go")


if __name__ == "__main__":
    with msquare(BINARY) as server:
        for start in [firefox, webkit]:
            with start() as browser:
                print(start.__name__, browser.capabilities["browserVersion"], flush=True)
                visit(browser, f"http://{HOST}:{server.port}/")
