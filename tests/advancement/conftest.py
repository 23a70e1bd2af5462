from tests.browser.conftest import browser, demo, demo_data, device

__all__ = ["browser", "demo", "demo_data", "device"]
