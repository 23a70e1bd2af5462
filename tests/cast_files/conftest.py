from tests.browser.conftest import browser, demo, device

__all__ = ["browser", "demo", "device"]
