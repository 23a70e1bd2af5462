"""Jobs, run in the test's own process."""

from unittest.mock import patch

from django.utils.module_loading import import_string

from campaign.claims import release_all
from campaign.models import Job
from campaign.tasks import resume_jobs


def sweep():
    with patch.object(Job, "queue", lambda job: import_string(job.TASK)(job.pk)):
        resume_jobs()


def restart():
    release_all()
    sweep()
