import os
import subprocess
import sys

import pytest

from quarterdeck.background import HOUSEKEEPING
from quarterdeck.celery import app
from tests.hosting.visitor import Visitor
from tests.server import ROOT, Server, free_port, wait_until

LEAVE_A_SESSION = "Session.objects.create(session_key='stale', expire_date='2001-01-01T00:00Z')"


def shell(server, code):
    return server.manage("shell", "-v0", "-c", code).strip()


def is_tidy(server):
    return shell(server, "print(Session.objects.count())") == "0"


def test_every_chore_is_a_task():
    app.loader.import_default_modules()
    assert set(HOUSEKEEPING) <= set(app.tasks)


def test_without_redis_the_server_does_its_own_housekeeping(tmp_path):
    with Server(tmp_path, env={"REDIS_URL": ""}) as server:
        shell(server, LEAVE_A_SESSION)
        server.restart()
        wait_until(lambda: is_tidy(server), lambda: server.log)
    assert "ERROR" not in server.log
    assert "WARNING" not in server.log


@pytest.mark.skipif(not os.environ.get("REDIS_URL"), reason="needs REDIS_URL")
def test_with_redis_a_real_worker_does_it(tmp_path):
    command = [sys.executable, "-m", "celery", "--app=quarterdeck.celery", "worker", "-c1"]
    with Server(tmp_path) as server:
        shell(server, LEAVE_A_SESSION)
        server.restart()
        assert not is_tidy(server)
        with subprocess.Popen(command, cwd=ROOT, env=server.env) as worker:
            try:
                wait_until(lambda: is_tidy(server), lambda: server.log)
            finally:
                worker.terminate()
    assert worker.returncode == 0


def test_the_server_starts_while_redis_is_away(tmp_path):
    with Server(tmp_path, env={"REDIS_URL": f"redis://127.0.0.1:{free_port()}/0"}) as server:
        wait_until(lambda: "Housekeeping waits" in server.log, lambda: server.log)
        assert "Sign in" in Visitor().read(f"{server.url}/sign-in/")
