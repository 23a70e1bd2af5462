"""Asks a worker to empty the outbox, from a thread, so that no request ever waits on Redis."""

import logging
from threading import Event, Lock, Thread

from celery import current_app
from kombu.exceptions import OperationalError

# It also rings unasked, for whatever a restart, a lost queue or a dead worker left behind.
_SECONDS_APART = 60

_logger = logging.getLogger(__name__)
_rung = Event()
_started = Lock()


def ring() -> None:
    _rung.set()
    if _started.acquire(blocking=False):
        Thread(target=_keep_ringing, name="outbox", daemon=True).start()


def _keep_ringing() -> None:
    while True:
        _rung.wait(_SECONDS_APART)
        _rung.clear()
        try:
            current_app.send_task("notices.tasks.send_notices")
        except OperationalError as error:
            _logger.warning("Discord and mail wait until Redis can be reached: %s", error)
