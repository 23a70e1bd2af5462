"""Server-sent events, served outside Django so that a stream holds no thread or connection.

An ordinary view decides who may listen, and answers with a header. `with_streams` sees that
header, lets Django finish the request, and then keeps the response open itself.
"""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from campaign.live.hub import Listener, listening
from campaign.live.news import Seat
from plumbing.ids import ID_PATTERN

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[dict[str, Any], Receive, Send], Awaitable[None]]

SEAT_HEADER = "x-live-seat"
PING_SECONDS = 15
# A stream ends now and then and the browser asks again, which notices a sign-out.
LIFE_SECONDS = 600

_PATH = re.compile(rf"/api/v1/campaigns/({ID_PATTERN})/live/")
_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


def seat_header(seat: Seat) -> dict[str, str]:
    return {SEAT_HEADER: json.dumps([seat.member_id, seat.is_gm])}


def with_streams(django: Application) -> Application:
    async def application(scope: dict[str, Any], receive: Receive, send: Send) -> None:
        match = _PATH.fullmatch(scope.get("path", ""))
        if not match:
            return await django(scope, receive, send)
        # Listening starts first, so that a removal just after the view's check is not missed.
        with listening(match[1]) as listener:
            seat = await _ask_for_a_seat(django, scope, receive, send)
            if seat:
                await _serve(seat, listener, receive, send)
        return None

    return application


async def _ask_for_a_seat(
    django: Application, scope: dict[str, Any], receive: Receive, send: Send
) -> Seat | None:
    seat = None

    async def send_unless_seated(message: Message) -> None:
        nonlocal seat
        for name, value in message.get("headers", ()):
            if name.lower() == SEAT_HEADER.encode():
                seat = Seat(*json.loads(value))
        if seat is None:
            await send(message)

    await django(scope, receive, send_unless_seated)
    return seat


async def _serve(seat: Seat, listener: Listener, receive: Receive, send: Send) -> None:
    async def emit(event: str, data: str = "") -> None:
        body = f"event: {event}\ndata: {data}\n\n".encode()
        await send({"type": "http.response.body", "body": body, "more_body": True})

    async def relay() -> None:
        while not seat.lost_by(news := await listener.take()):
            if topics := seat.hears(news):
                await emit("changed", " ".join(topics))
        await emit("seat")

    async def ping() -> None:
        # On a fixed beat: a pause that hidden news put off would give that news away.
        while True:
            await emit("ping")
            await asyncio.sleep(PING_SECONDS)

    async def watch_for_leaving() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass

    await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
    tasks = [asyncio.create_task(job()) for job in (ping, relay, watch_for_leaving)]
    try:
        await asyncio.wait(tasks, timeout=LIFE_SECONDS, return_when=asyncio.FIRST_COMPLETED)
    except asyncio.CancelledError:
        pass  # The server is stopping, and ending the response tells the browser to retry.
    finally:
        for task in tasks:
            task.cancel()
    await send({"type": "http.response.body"})
