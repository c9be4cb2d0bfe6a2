"""How often one address may ask for costly things."""

from flask import abort, request
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from ..settings import Settings
from .policy import Rate


class Rates:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def count(self, rate: Rate, apart: str = "") -> None:
        """Refuses a request past its allowance. `apart` names a second one of the same size."""
        allowance = RateLimitItemPerMinute(getattr(self._settings, f"{rate}_per_minute"))
        if not self._limiter.hit(allowance, rate, apart, request.remote_addr or ""):
            abort(429)
