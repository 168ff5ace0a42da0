"""What time it is for the player, and so which day's puzzle."""

from collections.abc import Callable
from datetime import datetime, time, timedelta

from ..core.schedule import number_on


def local_now() -> datetime:
    return datetime.now().astimezone()


class Clock:
    def __init__(self, now: Callable[[], datetime] = local_now) -> None:
        self.now = now

    @property
    def today(self) -> int:
        return number_on(self.now())


def until_tomorrow(now: datetime) -> timedelta:
    # Midnight has its own UTC offset on the night that the clocks change.
    midnight = datetime.combine(now.date() + timedelta(days=1), time())
    in_local_zone = now.utcoffset() == now.astimezone().utcoffset()
    return (midnight.astimezone() if in_local_zone else midnight.replace(tzinfo=now.tzinfo)) - now
