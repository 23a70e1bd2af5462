"""The Jinja environment, with what the lower layers cannot give it."""

from typing import Any

from jinja2 import Environment

from campaign.text import as_html
from plumbing import templating
from quarterdeck.backups import alarm
from quarterdeck.backups.pages import get_backup_status
from quarterdeck.starting import data_left_behind


def environment(**options: Any) -> Environment:
    jinja = templating.environment(**options)
    jinja.globals |= {"prose": as_html, "backup_alarm": alarm.read}
    jinja.globals |= {"backup_status": get_backup_status, "data_left_behind": data_left_behind}
    return jinja
