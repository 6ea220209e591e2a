class Refusal(Exception):
    """A sentence for the player, saying why nothing happened."""

    status = 422


class Forbidden(Refusal):
    status = 403


class Stale(Refusal):
    """The step was aimed at something that has since moved on."""

    status = 409


class Caution(Refusal):
    """A refusal that the player may wave through."""

    status = 409

    def __init__(self, warning: str, proceed: str, token: str = "yes") -> None:
        super().__init__(warning)
        self.proceed = proceed
        self.token = token
