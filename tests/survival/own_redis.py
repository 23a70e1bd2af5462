"""A Redis of the test's own, on loopback, to stop and start. It keeps nothing across a stop."""

import shutil
import signal
import subprocess
from contextlib import contextmanager

import redis

from tests.server import free_port, wait_until

REDIS_SERVER = shutil.which("redis-server")


class OwnRedis:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def __enter__(self):
        self._start()
        return self

    def __exit__(self, *exception):
        self._stop()

    @contextmanager
    def stopped(self):
        self._stop()
        try:
            yield
        finally:
            self._start()

    @contextmanager
    def frozen(self):
        """It takes connections, and never answers."""
        self._process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._process.send_signal(signal.SIGCONT)

    def ask(self, *command):
        with redis.Redis.from_url(self.url) as client:
            return client.execute_command(*command)

    def _start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self._process = subprocess.Popen(
            [REDIS_SERVER, *options], cwd=self.folder, stdout=subprocess.DEVNULL
        )
        wait_until(self._is_ready)

    def _is_ready(self):
        assert self._process.poll() is None, "redis-server stopped"
        try:
            return self.ask("PING")
        except redis.ConnectionError:
            return False

    def _stop(self):
        self._process.kill()
        self._process.wait()
