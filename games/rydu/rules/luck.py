from typing import NamedTuple

from sessions.refusals import Refusal

STARTING_LUCK = 3
MAX_LUCK = 99


class Purse(NamedTuple):
    luck: int
    in_debt: bool = False  # the next die earned is owed, for cheating death

    def spend(self, amount: int) -> "Purse":
        if amount > self.luck:
            raise Refusal(f"That takes {amount} Luck, and this hero has {self.luck or 'none'}.")
        return Purse(self.luck - amount, self.in_debt)

    def earn(self, amount: int) -> "Purse":
        if not amount:
            return self
        return Purse(min(MAX_LUCK, self.luck + amount - self.in_debt))

    def cheat_death(self) -> "Purse":
        return Purse(0, in_debt=True)
