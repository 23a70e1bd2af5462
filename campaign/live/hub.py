"""Carries news from the thread that wrote to the streams, through Redis if there is one."""

import asyncio
import json
import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cache
from weakref import WeakKeyDictionary

import redis
import redis.asyncio
from django.conf import settings

from campaign.audience import EVERYONE, Audience
from campaign.live.news import EVERYTHING, News

_CHANNEL = "quarterdeck.live"
_RETRY_SECONDS = 1
_logger = logging.getLogger(__name__)


class Listener:
    """Collects news into a set, so that a slow browser costs no more memory than a quick one."""

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self._news: set[News] = set()
        self._arrived = asyncio.Event()

    def add(self, news: Collection[News]) -> None:
        self._news.update(news)
        self._arrived.set()

    async def take(self) -> set[News]:
        await self._arrived.wait()
        self._arrived.clear()
        news, self._news = self._news, set()
        return news


_listeners: dict[str, set[Listener]] = {}
_relays: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Task[None]] = WeakKeyDictionary()


@contextmanager
def listening(campaign_id: str) -> Iterator[Listener]:
    listener = Listener()
    if settings.REDIS_URL and listener.loop not in _relays:
        _relays[listener.loop] = asyncio.create_task(_relay())
    _listeners.setdefault(campaign_id, set()).add(listener)
    try:
        yield listener
    finally:
        _listeners[campaign_id].discard(listener)
        if not _listeners[campaign_id]:
            del _listeners[campaign_id]


def publish(campaign_id: str, news: Collection[News]) -> None:
    if not news:
        return
    if settings.REDIS_URL:
        message = [campaign_id, [(topic, audience.code) for topic, audience in news]]
        try:
            _redis(settings.REDIS_URL).publish(_CHANNEL, json.dumps(message))
            return
        except redis.RedisError as error:
            _logger.warning("Redis is away, so only this worker's browsers are told: %s", error)
    _deliver(campaign_id, news)


def _deliver(campaign_id: str, news: Collection[News]) -> None:
    for listener in tuple(_listeners.get(campaign_id, ())):
        listener.loop.call_soon_threadsafe(listener.add, news)


@cache
def _redis(url: str) -> redis.Redis:
    return redis.Redis.from_url(url, socket_timeout=1, socket_connect_timeout=1)


async def _relay() -> None:
    """One subscription serves all of a worker's streams."""
    while True:
        client = redis.asyncio.Redis.from_url(settings.REDIS_URL, socket_keepalive=True)
        try:
            async with client, client.pubsub() as channel:
                await channel.subscribe(_CHANNEL)
                while True:
                    message = await channel.get_message(timeout=60)
                    if message:
                        _pass_on(message["type"], message["data"])
        except (redis.RedisError, OSError):
            await asyncio.sleep(_RETRY_SECONDS)


def _pass_on(kind: str, data: bytes) -> None:
    if kind == "message":
        campaign_id, news = json.loads(data)
        _deliver(campaign_id, [(topic, Audience(code)) for topic, code in news])
    elif kind == "subscribe":
        for campaign_id in tuple(_listeners):
            _deliver(campaign_id, [(EVERYTHING, EVERYONE)])
