"""Starting an export or an import."""

from hashlib import sha256

from django.db import transaction
from django.shortcuts import get_object_or_404

from accounts.models import User
from archive.format.unpacking import Archive
from archive.inputs import ArchiveUpload
from archive.models import ArchiveFile, Export, Import
from campaign.audience import GM_ONLY
from campaign.quotas import require_room_for_a_campaign
from campaign.writing import Write, request_digest, writes
from rulebook.refusal import Refusal


@writes("gm")
def start_export(write: Write) -> Export:
    """It takes the place of the campaign's last one, even of one that is still running."""
    Export.objects.filter(campaign=write.campaign).delete()
    export = Export.objects.create(campaign=write.campaign, seat=write.member.uid)
    export.queue()
    write.news.add((Export.TOPIC, GM_ONLY))
    return export


def start_import(user: User, upload: ArchiveUpload, request_key: str = "") -> Import:
    manifest = Archive(upload.file).manifest
    request = ("import", sha256(upload.file).hexdigest())
    digest = request_digest(request_key, request) if request_key else ""
    with transaction.atomic():
        # There is no campaign to lock yet, so the user's row keeps a double tap in line.
        get_object_or_404(User.objects.select_for_update(), pk=user.pk)
        own = Import.objects.filter(user=user)
        if digest and (earlier := own.filter(digest=digest).first()):
            return earlier
        if running := own.filter(status=Import.Status.RUNNING).first():
            raise Refusal(f"One import at a time: wait for that of {running.name} to end.")
        require_room_for_a_campaign(user)
        job = Import.objects.create(
            user=user, name=manifest.name, total=manifest.rows, digest=digest
        )
        ArchiveFile.objects.create(upload=job, content=upload.file)
        job.queue()
    return job
