"""Plays the site in TEAHOUSE_SITE, which `scripts/test` builds, in Debian's Chromium."""

import os
from pathlib import Path

import pytest
from phone import HEIGHT, PLAIN, WIDTH, Phone, Site, launch
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return launch(playwright)


@pytest.fixture
def site():
    with Site(Path(os.environ["TEAHOUSE_SITE"])) as site:
        yield site
        site.shutdown()


@pytest.fixture
def context(browser):
    size = {"width": WIDTH, "height": HEIGHT}
    context = browser.new_context(viewport=size, has_touch=True, is_mobile=True, locale="en")
    yield context
    context.close()


@pytest.fixture
def tab(context, site):
    """Opens a tab, and holds that no script of it fails."""
    tabs = []

    def open_tab(host=PLAIN):
        tabs.append(Phone(context, site.url(host)))
        return tabs[-1]

    yield open_tab
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def phone(tab):
    return tab()
