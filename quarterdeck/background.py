"""The threads that run beside the web server."""

import logging
import time
from threading import Thread

from celery.worker import WorkController
from kombu.exceptions import OperationalError

from notices import bell
from quarterdeck.celery import app

HOUSEKEEPING = (
    "accounts.tasks.forget_expired_sessions",
    "accounts.tasks.forget_spent_links",
    "campaign.tasks.forget_old_requests",
    "encounters.tasks.resume_forecasts",
    "campaign.tasks.forget_old_previews",
    "archive.tasks.resume_jobs",
    "archive.tasks.forget_old_jobs",
    "archive.tasks.purge_deleted_campaigns",
    "notices.tasks.forget_old_notices",
    "quarterdeck.tasks.back_up_nightly",
)
_MINUTE = 60
_DAY = 24 * 60 * _MINUTE

logger = logging.getLogger(__name__)


def start_worker() -> None:
    """Without Redis the queue is in this process's memory, so its worker must be here too."""
    worker = WorkController(
        app=app,
        pool="solo",
        concurrency=1,
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    Thread(target=worker.start, name="worker", daemon=True).start()


def start_housekeeping() -> None:
    Thread(target=_keep_house, name="housekeeping", daemon=True).start()
    bell.ring()


def queue_housekeeping() -> bool:
    try:
        for name in HOUSEKEEPING:
            app.send_task(name)
    except OperationalError as error:
        logger.warning("Housekeeping waits until Redis can be reached: %s", error)
        return False
    return True


def _keep_house() -> None:
    while True:
        time.sleep(_DAY if queue_housekeeping() else 5 * _MINUTE)
