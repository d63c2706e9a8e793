"""How long each card's data and the report take, over the websocket of the demo's Home Assistant.

The baseline is the same request with the first, and shortest, of the histories.
"""

import asyncio
import time
from argparse import ArgumentParser
from datetime import date, timedelta
from itertools import count
from statistics import median
from typing import Any, NamedTuple

import psutil  # type: ignore[import-untyped]
from aiohttp import ClientSession, ClientWebSocketResponse

from demo.client import log_in
from demo.server import Demo, Options, running

_SETTLE_SECONDS = 10  # after the start, in which the engine gets its past back

type _Message = dict[str, Any]


class _Measured(NamedTuple):
    seconds: list[float]  # of each round, as the browser would see them
    cpu_seconds: float  # a round
    size: int


def main() -> None:
    """Time a home with each length of history."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, nargs="+", default=[91, 1826])
    parser.add_argument("--rounds", type=int, default=25)
    parser.add_argument("--port", type=int, default=0)
    arguments = parser.parse_args()
    baseline: dict[str, float] = {}
    for days in arguments.days:
        with running(Options(arguments.port, days, is_live=False)) as demo:
            (file,) = demo.config.glob(".storage/travel_patterns/*.db")
            print(f"\n{days} simulated days, in a file of {file.stat().st_size / 1e6:.0f} MB")
            time.sleep(_SETTLE_SECONDS)
            measured = asyncio.run(
                _async_measure(demo, log_in(demo.address), days, arguments.rounds)
            )
        print(f"{'':<18}{'first':>9}{'median':>9}{'slowest':>9}{'CPU':>9}  x baseline      kB")
        for name, (times, cpu, size) in measured.items():
            shown = "".join(
                f"{1e3 * s:6.0f} ms" for s in (times[0], median(times), max(times), cpu)
            )
            print(f"{name:<18}{shown}{cpu / baseline.setdefault(name, cpu):12.1f}{size / 1e3:8.0f}")


def _requests(days: int) -> dict[str, _Message]:
    def view(name: str, **query: object) -> _Message:
        return {"type": "travel_patterns/subscribe", "view": name, **query}

    def ago(days: int) -> str:
        return (date.today() - timedelta(days)).isoformat()

    def report(days: int) -> _Message:
        return {"type": "travel_patterns/report", "start": ago(days), "end": ago(0)}

    return {
        "Now": view("now"),
        "Day, today": view("day"),
        "Day, long ago": view("day", date=ago(days * 2 // 3)),
        "Paths": view("paths", date=ago(1)),
        "Routine": view("routine"),
        "Trends, 90 days": view("trends", days=90),
        "Trends, all": view("trends"),
        "Report, 90 days": report(90),
        "Report, all": report(days),
    }


class _Client:
    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self._socket, self._ids = socket, count(1)

    async def async_ask(self, request: _Message) -> tuple[float, int]:
        """Return the seconds until the data has come, and its bytes."""
        own, is_subscription, start = next(self._ids), "view" in request, time.perf_counter()
        await self._socket.send_json({"id": own, **request})
        while True:
            received = await self._socket.receive()
            seconds, message = time.perf_counter() - start, received.json()
            if message.get("success") is False or "obstacle" in message.get("event", ()):
                raise RuntimeError(message)
            if message["id"] == own and (message["type"] == "event") == is_subscription:
                break
        if is_subscription:
            await self.async_ask({"type": "unsubscribe_events", "subscription": own})
        return seconds, len(received.data)


async def _async_measure(demo: Demo, token: str, days: int, rounds: int) -> dict[str, _Measured]:
    async with (
        ClientSession() as session,
        session.ws_connect(f"{demo.address}/api/websocket") as socket,
    ):
        await socket.receive()
        await socket.send_json({"type": "auth", "access_token": token})
        await socket.receive()
        client, measured = _Client(socket), {}
        for name, request in _requests(days).items():
            before = _cpu_seconds(demo)
            answers = [await client.async_ask(request) for _ in range(rounds)]
            cpu = (_cpu_seconds(demo) - before) / rounds
            measured[name] = _Measured([seconds for seconds, _ in answers], cpu, answers[0][1])
        return measured


def _cpu_seconds(demo: Demo) -> float:
    """Home Assistant's, in all its threads. Other work on the machine doesn't add to it."""
    return float(sum(psutil.Process(demo.process.pid).cpu_times()[:2]))


if __name__ == "__main__":
    main()
