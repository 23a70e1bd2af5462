"""The Jinja environment, with what needs a viewer."""

from typing import Any

from jinja2 import Environment

from campaign.text import as_html
from plumbing import templating


def environment(**options: Any) -> Environment:
    jinja = templating.environment(**options)
    jinja.globals["prose"] = as_html
    return jinja
