import logging
import re

_SECRET_LINK = re.compile(r"(/(?:webhooks|join|watch|tv|story|signin)/)[^\s'\"]+")


class DiscreetFormatter(logging.Formatter):
    """Leaves out the tokens of secret links and webhooks, in tracebacks too."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return _SECRET_LINK.sub(r"\1[hidden]", super().format(record))
