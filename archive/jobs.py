"""Running an export or an import. One that is cut short starts again from its beginning."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from archive.format.loading import Loader
from archive.format.packing import pack
from archive.format.unpacking import Archive
from archive.models import ArchiveFile, Export, Import
from campaign.audience import GM_ONLY
from campaign.claims import Claim
from campaign.live.hub import publish
from campaign.models import Campaign, Job


def export_campaign(export_pk: int) -> None:
    claim = Claim(Export, export_pk)
    if claim.job is None:
        return
    campaign, news = claim.job.campaign, {(Export.TOPIC, GM_ONLY)}

    def progress(done: int, total: int) -> None:
        claim.report(done=done, total=total)
        publish(campaign.uid, news)

    def work() -> None:
        content = pack(campaign.pk, claim.job.seat, progress)
        with transaction.atomic():
            claim.end(Job.Status.DONE, size=len(content))
            ArchiveFile.objects.create(export_id=export_pk, content=content)

    claim.run(work)
    publish(campaign.uid, news)


def import_campaign(import_pk: int) -> None:
    claim = Claim(Import, import_pk)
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
            claim.end(Job.Status.DONE)
            seat.user_id = claim.job.user_id
            seat.save(update_fields=["user"])
            Campaign.objects.filter(pk=seat.campaign_id).update(deleted_at=None)
            upload.delete()

    def tidy() -> None:
        discard_unfinished()
        upload.delete()

    claim.run(work, tidy)
