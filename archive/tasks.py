from celery import shared_task
from django.utils import timezone

from archive import jobs
from archive.models import UNDELETE_WITHIN, Export, Import, Status, expired
from campaign.models import Campaign


# Acknowledged late, so that Redis hands the task on if its worker dies.
@shared_task(acks_late=True, reject_on_worker_lost=True)
def run_export(export_pk: int) -> None:
    jobs.export_campaign(export_pk)


@shared_task(acks_late=True, reject_on_worker_lost=True)
def run_import(import_pk: int) -> None:
    jobs.import_campaign(import_pk)


@shared_task
def resume_jobs() -> None:
    """A queue in memory dies with its process."""
    for pk in Export.objects.filter(status=Status.RUNNING).values_list("pk", flat=True):
        run_export.delay(pk)
    for pk in Import.objects.filter(status=Status.RUNNING).values_list("pk", flat=True):
        run_import.delay(pk)


@shared_task
def forget_old_jobs() -> None:
    Export.objects.filter(expired()).delete()
    Import.objects.filter(expired()).delete()


@shared_task
def purge_deleted_campaigns() -> None:
    for campaign in Campaign.objects.filter(deleted_at__lte=timezone.now() - UNDELETE_WITHIN):
        campaign.delete()
