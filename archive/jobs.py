"""Running an export or an import. One that is cut short starts again from its beginning."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from archive.format.loading import Loader
from archive.format.packing import pack
from archive.format.unpacking import Archive
from archive.models import ArchiveFile, Export, Import, Status
from campaign.audience import GM_ONLY
from campaign.live.hub import publish
from campaign.models import Campaign
from plumbing.ids import new_id
from rulebook.refusal import Refusal

# Or a job that kills its worker would do so at every start.
MOST_ATTEMPTS = 5
_logger = logging.getLogger(__name__)


class _Superseded(Exception):
    """Another worker has taken the job, or it has been deleted."""


class _Claim:
    def __init__(self, model: type[Export | Import], pk: int) -> None:
        claim = new_id()
        running = model.objects.filter(pk=pk, status=Status.RUNNING)
        running.update(claim=claim, attempts=F("attempts") + 1, done=0)
        self._row = running.filter(claim=claim)
        self.job: Any = self._row.first()

    def report(self, **fields: Any) -> None:
        """In a transaction, this also keeps other workers off the job until it commits."""
        if not self._row.update(**fields):
            raise _Superseded

    def end(self, status: Status, **fields: Any) -> None:
        self.report(status=status, ended_at=timezone.now(), **fields)

    def run(self, work: Callable[[], None], tidy: Callable[[], None] = lambda: None) -> None:
        try:
            if self.job.attempts > MOST_ATTEMPTS:
                raise Refusal(f"It was cut short {MOST_ATTEMPTS} times, and has been given up.")
            work()
            return
        except _Superseded:
            return
        except Refusal as refusal:
            problem = refusal.message
        except Exception:
            _logger.exception("%s %s failed.", type(self.job).__name__, self.job.pk)
            problem = "It broke off. The server's log has the cause."
        with suppress(_Superseded), transaction.atomic():
            self.end(Status.FAILED, problem=problem)
            tidy()


def export_campaign(export_pk: int) -> None:
    claim = _Claim(Export, export_pk)
    if claim.job is None:
        return
    campaign, news = claim.job.campaign, {(Export.TOPIC, GM_ONLY)}

    def progress(done: int, total: int) -> None:
        claim.report(done=done, total=total)
        publish(campaign.uid, news)

    def work() -> None:
        content = pack(campaign.pk, claim.job.seat, progress)
        with transaction.atomic():
            claim.end(Status.DONE, size=len(content))
            ArchiveFile.objects.create(export_id=export_pk, content=content)

    claim.run(work)
    publish(campaign.uid, news)


def import_campaign(import_pk: int) -> None:
    claim = _Claim(Import, import_pk)
    if claim.job is None:
        return
    upload = ArchiveFile.objects.filter(upload=import_pk)

    def discard_unfinished() -> None:
        Campaign.objects.filter(
            pk__in=Import.objects.filter(pk=import_pk).values("campaign")
        ).delete()

    @contextmanager
    def saving(done: int, loader: Loader | None = None) -> Iterator[None]:
        with transaction.atomic():
            claim.report(done=done)
            yield
            if loader:
                claim.report(campaign=loader.campaign.pk)

    def work() -> None:
        with saving(0):
            discard_unfinished()
        loader: Loader = Loader(
            Archive(bytes(upload.get().content)), lambda done: saving(done, loader)
        )
        seat = loader.load()
        with transaction.atomic():
            claim.end(Status.DONE)
            seat.user_id = claim.job.user_id
            seat.save(update_fields=["user"])
            Campaign.objects.filter(pk=seat.campaign_id).update(deleted_at=None)
            upload.delete()

    def tidy() -> None:
        discard_unfinished()
        upload.delete()

    claim.run(work, tidy)
