"""What is kept: replays and comparisons for good, sessions while they are in use."""

from .backup import back_up
from .errors import QuotaExceeded, StoreError, Unavailable
from .store import Session, Store, StoredComparison, StoredReplay

__all__ = [
    "QuotaExceeded",
    "Session",
    "Store",
    "StoreError",
    "StoredComparison",
    "StoredReplay",
    "Unavailable",
    "back_up",
]
