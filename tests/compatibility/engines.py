"""Starts Firefox and WebKit. Playwright drives only builds of its own, and Debian has no
geckodriver, so Firefox is driven over Marionette and WebKit over WebDriver."""

import json
import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager

import pytest
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.webdriver.remote.client_config import ClientConfig

from tests.support.services import eventually, free_port

# Marionette turns off updates and telemetry itself, but only once it has started.
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
}


def _program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} isn't installed")


@contextmanager
def _running(folder, *command, environment=None, **options):
    with (folder / "log").open("a") as log:
        process = subprocess.Popen(
            command,
            env=os.environ | {"HOME": str(folder)} | (environment or {}),
            **{"stdout": log, "stderr": log} | options,
        )
    with process:
        try:
            yield process
        finally:
            process.terminate()


def _await_port(process, port, folder):
    def answers():
        assert process.poll() is None, (folder / "log").read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    eventually(answers)


@contextmanager
def firefox(folder):
    program, port = _program("firefox-esr", "firefox"), free_port()
    # Whatever isn't bound for loopback goes to a proxy that never listens.
    with socket.socket() as nowhere:
        nowhere.bind(("127.0.0.1", 0))
        settings = QUIET_FIREFOX | {"marionette.port": port, "network.proxy.type": 1}
        for scheme in ("http", "ssl"):
            address, its_port = nowhere.getsockname()
            settings[f"network.proxy.{scheme}"] = address
            settings[f"network.proxy.{scheme}_port"] = its_port
        lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items())
        (folder / "user.js").write_text("".join(lines))
        flags = ("--headless", "--marionette", "--no-remote", "--profile", folder)
        with _running(folder, program, *flags) as process:
            _await_port(process, port, folder)
            driver = Marionette("127.0.0.1", port=port)
            driver.start_session()
            driver.get = driver.navigate  # the one call that Selenium names differently
            try:
                yield driver
            finally:
                driver.delete_session()


@contextmanager
def webkit(folder):
    program, port = _program("WebKitWebDriver"), free_port()
    xvfb = (_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp")
    with ExitStack() as stack:
        screen = stack.enter_context(_running(folder, *xvfb, stdout=subprocess.PIPE, text=True))
        environment = {
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "GDK_BACKEND": "x11",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        flags = ("--host=127.0.0.1", f"--port={port}")
        process = stack.enter_context(_running(folder, program, *flags, environment=environment))
        _await_port(process, port, folder)
        # Given an address, Selenium looks for no driver to download.
        options = webdriver.WebKitGTKOptions()
        options.add_argument("--automation")
        address = f"http://127.0.0.1:{port}"
        patience = ClientConfig(address, timeout=60)
        yield stack.enter_context(
            webdriver.Remote(address, options=options, client_config=patience)
        )
