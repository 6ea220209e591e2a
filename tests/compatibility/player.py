"""Someone at Firefox or WebKit, who finds things by their words."""

from marionette_driver import errors
from selenium.common import exceptions
from selenium.webdriver import Keys

from tests.support.services import eventually

# An update may replace or cover a control between finding it and using it.
NOT_YET = (
    errors.ElementClickInterceptedException,
    errors.ElementNotInteractableException,
    errors.NoSuchElementException,
    errors.StaleElementException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
)


class Player:
    def __init__(self, driver):
        self.driver = driver

    def _use(self, path, use):
        def attempt():
            try:
                use(self.driver.find_element("xpath", path))
            except NOT_YET:
                return False
            return True

        eventually(attempt)

    def click(self, path):
        self._use(path, lambda control: control.click())

    def press(self, words):
        self.click(f'//button[normalize-space()="{words}" or @aria-label="{words}"]')

    def choose(self, words):
        self.click(f'//option[starts-with(normalize-space(), "{words}")]')

    def type(self, label, keys):
        path = f'//*[@aria-label="{label}" or @id=//label[normalize-space()="{label}"]/@for]'
        self._use(path, lambda field: field.send_keys(keys))

    def say(self, text):
        self.type("Message", text + Keys.ENTER)

    def read(self, selector, expression):
        """The value of an expression about `it`, the first element that matches."""
        script = f"const it = document.querySelector({selector!r}); return it && ({expression})"
        return self.driver.execute_script(script)

    def sees(self, words, within="#log"):
        eventually(lambda: words in (self.read(within, "it.innerText") or ""))
