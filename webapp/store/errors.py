class StoreError(Exception):
    """The database cannot be used as asked."""


class Unavailable(StoreError):
    """Locked, full or out of reach, for now. Nothing was changed."""


class QuotaExceeded(StoreError):
    pass
