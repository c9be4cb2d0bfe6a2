"""Finds a Chromium or Chrome. Run as a script, it gets one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# The headless shell is the same engine without a window's own pages, and a third of the work.
_SHELLS = ("chromium-headless-shell", "chrome-headless-shell")
_NAMES = (
    *_SHELLS,
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
_USUAL_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)
_PACKAGE_MANAGERS = [
    ("apt-get", [["update"], ["install", "-y", "chromium-headless-shell"]]),
    ("apt-get", [["install", "-y", "chromium"]]),
    ("dnf", [["install", "-y", "chromium"]]),
    ("pacman", [["-S", "--noconfirm", "chromium"]]),
]


def find(playwright):
    places = [os.environ.get("CHROMIUM"), *map(shutil.which, _NAMES), *_USUAL_PLACES]
    places.append(playwright.chromium.executable_path)
    return next((place for place in places if place and Path(place).is_file()), None)


def launch(playwright):
    path = find(playwright)
    assert path, "No Chromium found. Run: python -m tests.browser.chromium"
    return playwright.chromium.launch(
        executable_path=path,
        # Keep the throttle on history.replaceState that people's browsers have.
        ignore_default_args=["--disable-ipc-flooding-protection"],
        args=[
            "--host-resolver-rules=MAP *.test 127.0.0.1",
            "--no-proxy-server",
            # A new frame for every page is a quarter of the browser's work.
            "--enable-features=RenderDocument:level/crashed-frame",
        ],
    )


def _installers():
    yield [[sys.executable, "-m", "playwright", "install", "chromium"]]
    sudo = ["sudo"] if hasattr(os, "geteuid") and os.geteuid() else []
    for manager, steps in _PACKAGE_MANAGERS:
        if shutil.which(manager):
            yield [[*sudo, manager, *step] for step in steps]


def main():
    with sync_playwright() as playwright:
        installers = _installers()
        while not find(playwright):
            commands = next(installers, None)
            if commands is None:
                sys.exit("Could not get a Chromium. Install one, or set CHROMIUM to its path.")
            for command in commands:
                subprocess.run(command, check=False)


if __name__ == "__main__":
    main()
