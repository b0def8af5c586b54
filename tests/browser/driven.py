"""A real JupyterLab in Firefox or WebKit, through Selenium: Playwright drives only its own builds."""

import os
import shutil
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import ElementNotInteractableException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.hosts import write_notebook
from tests.browser.lab import PATIENCE, VIEWPORT

_NOT_YET = (ElementNotInteractableException, StaleElementReferenceException)
_KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"


def _program(variable, *names):
    """From the variable or the PATH. With None, Selenium looks for one, and downloads it if need be."""
    return os.environ.get(variable) or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def launch_firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # so it reaches 127.0.0.1 and nothing else
    options.set_preference("intl.accept_languages", "en-GB")
    options.binary_location = _program("FIREFOX", "firefox-esr", "firefox") or ""
    service = webdriver.FirefoxService(_program("GECKODRIVER", "geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(**VIEWPORT)
        yield driver


@contextmanager
def launch_webkit():
    """WebKitGTK, which is Safari's engine. It has no headless mode, so it needs a display, such as Xvfb's."""
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    with webdriver.WebKitGTK(options, service) as driver:
        driver.set_window_size(**VIEWPORT)
        yield driver


class DrivenLab:
    def __init__(self, driver, url, root):
        self.driver = driver
        write_notebook(root / "driven.ipynb")
        driver.get(f"{url}/driven.ipynb")
        self.wait(lambda: self.all(".jp-Cell .cm-content") and not self.all("#jupyterlab-splash"))
        # With no window manager, a window has no focus, and so JupyterLab no current notebook, until a click.
        self.click(".jp-Cell .cm-content")
        self.wait(lambda: driver.execute_script(f"return {_KERNEL}?.status === 'idle'"))
        driver.execute_script("jupyterapp.shell.collapseLeft()")

    def run(self, source):
        """Make this the source of the notebook's one cell, and run it."""
        self.driver.execute_script(
            """const cell = jupyterapp.shell.currentWidget.model.sharedModel.getCell(0);
            cell.setSource(arguments[0]);
            cell.setMetadata("trusted", true);
            return jupyterapp.commands.execute("notebook:run-all-cells").then(() => null);""",
            source,
        )

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def wait(self, condition):
        waiting = WebDriverWait(self.driver, PATIENCE, 0.05, _NOT_YET)
        return waiting.until(lambda _: condition())

    def click(self, selector):
        """Click the first match, once there is one that can be clicked."""
        self.wait(lambda: any(element.click() is None for element in self.all(selector)))

    def type(self, keys):
        webdriver.ActionChains(self.driver, duration=0).send_keys(keys).perform()

    def press(self, modifier, key):
        webdriver.ActionChains(self.driver).key_down(modifier).send_keys(key).key_up(modifier).perform()

    def expect_text(self, selector, text):
        self.wait(lambda: any(text in element.text for element in self.all(selector)))
