class StoreError(Exception):
    """The database cannot be used as asked."""


class Unavailable(StoreError):
    """Locked, full or out of reach, for now. Nothing is half done, and trying again is safe."""


class QuotaExceeded(StoreError):
    pass
