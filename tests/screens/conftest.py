import pytest

from tests.helpers.browser import Party, chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def devices(browser):
    return Party(browser)


@pytest.fixture
def party(devices):
    yield devices
    devices.end()
