import os
import subprocess
import sys
import time
from collections.abc import Generator
from contextlib import closing

from celery import shared_task

from campaign.audience import GM_ONLY
from campaign.live.hub import publish
from encounters.forecaster import Job
from encounters.kinds import kinds
from encounters.models import Forecast
from plumbing.ids import new_id
from rulebook.fights import Upshot
from rulebook.fights.forecast import Tally

_REPORT_SECONDS = 0.5


@shared_task
def run_forecast(forecast_pk: int) -> None:
    """Goes on from its last report, so that a restart loses little."""
    claim = new_id()
    running = Forecast.objects.filter(pk=forecast_pk, status=Forecast.Status.RUNNING)
    if not running.update(claim=claim):
        return
    forecast = Forecast.objects.select_related("campaign", "step__encounter").get(pk=forecast_pk)
    tally = Tally.model_validate(forecast.tally)

    def report(status: str = Forecast.Status.RUNNING) -> bool:
        """False once it has been cancelled, or another worker has taken it."""
        saved = running.filter(claim=claim).update(
            tally=tally.model_dump(mode="json"), status=status
        )
        publish(forecast.campaign.uid, {(Forecast.TOPIC, GM_ONLY)})
        return bool(saved)

    job = Job(
        engine_name=kinds[forecast.step.encounter.kind].engine_name,
        state=forecast.step.state,
        company=forecast.company,
        runs=forecast.runs - tally.runs,
    )
    reported = time.monotonic()
    with closing(_upshots(job)) as upshots:
        for upshot in upshots:
            tally.add(upshot)
            if time.monotonic() - reported > _REPORT_SECONDS:
                if not report():
                    return
                reported = time.monotonic()
    report(Forecast.Status.DONE if tally.runs == forecast.runs else Forecast.Status.FAILED)


@shared_task
def resume_forecasts() -> None:
    """A queue in memory dies with its process."""
    for pk in Forecast.objects.filter(status=Forecast.Status.RUNNING).values_list("pk", flat=True):
        run_forecast.delay(pk)


def _upshots(job: Job) -> Generator[Upshot, None, None]:
    command = [sys.executable, "-P", "-m", "encounters.forecaster"]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env) as process:
        assert process.stdin
        assert process.stdout
        try:
            with process.stdin:
                process.stdin.write(job.model_dump_json().encode())
            yield from map(Upshot.model_validate_json, process.stdout)
        finally:
            process.kill()
