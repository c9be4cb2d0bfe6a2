from ..message import Message


class Refusal(Exception):
    """A request that we will not serve, and why."""

    def __init__(self, status: int, message: Message) -> None:
        super().__init__(message)
        self.status, self.message = status, message
