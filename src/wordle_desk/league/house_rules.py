"""How a league keeps score."""

from dataclasses import asdict, dataclass

from ..core.text import Phrase, Refusal, quoted, whole_number
from ..core.text.phrases import Word

DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
RATING, TOTAL, MEAN = ORDERS = ("rating", "total", "mean")
NO_COST, HIGHEST_COST = "none", 999
WEEKDAYS = Phrase("Monday Tuesday Wednesday Thursday Friday Saturday Sunday")
METHOD = Phrase("Rating: how many guesses a day you save, beside an average player on the same words.")
_USUAL_TRIES = 6

Rule = str | int | None


@dataclass(frozen=True)
class HouseRules:
    week_starts: str = DAYS[0]
    rank_by: str = RATING
    loss: int = _USUAL_TRIES + 1
    miss: int | None = None

    def loss_in(self, tries: int) -> int:
        """A league's other games may have more tries, and there too a loss must be worse than any win."""
        return max(self.loss, tries + 1)

    def as_json(self, tries: int) -> dict[str, Rule]:
        return asdict(self) | {"loss": self.loss_in(tries)}

    def described(self, tries: int) -> Phrase:
        week = Phrase("Weeks start on {day}.", day=Word(WEEKDAYS, DAYS.index(self.week_starts)))
        return Phrase("{first} {second}", first=self.scoring(tries), second=week)

    def scoring(self, tries: int) -> Phrase:
        return Phrase("{first} {second}", first=self._order(), second=self._costs(self.loss_in(tries)))

    def _order(self) -> Phrase:
        if self.rank_by == TOTAL:
            return Phrase("Lowest total wins." if self.miss else "Fewest missed days wins, and then the lowest total.")
        return Phrase("Lowest mean wins.") if self.rank_by == MEAN else METHOD

    def _costs(self, loss: int) -> Phrase:
        if self.rank_by == TOTAL and self.miss == loss:
            return Phrase("A loss or a missed day counts {n}.", n=loss)
        lost = Phrase(
            "In means and totals, a loss counts {n}." if self.rank_by == RATING else "A loss counts {n}.", n=loss
        )
        missed = Phrase("A missed day adds {n} to a total.", n=self.miss)
        return Phrase("{lost} {missed}", lost=lost, missed=missed) if self.miss else lost


USUAL = HouseRules()


def read_rule(name: str, value: object, tries: int = _USUAL_TRIES) -> Rule:
    """Return a rule as it is kept, from how it was typed or exported."""
    text = NO_COST if value is None else str(value).strip().lower()
    number = whole_number(text)
    match name:
        case "week_starts" if text in (*DAYS, *WEEKDAYS.lower().split()):
            return text[:3]
        case "rank_by" if text in ORDERS:
            return text
        case "loss" if number is not None and tries < number <= HIGHEST_COST:
            return number
        case "miss" if text == NO_COST or (number is not None and number <= HIGHEST_COST):
            return number or None
    causes = {
        "week_starts": f"A week starts on one of {', '.join(DAYS)}",
        "rank_by": f"A league ranks by one of {', '.join(ORDERS)}",
        "loss": f"A loss costs more than the tries: {tries + 1} to {HIGHEST_COST}",
        "miss": f"A missed day costs 1 to {HIGHEST_COST}, or {NO_COST}",
    }
    if name not in causes:
        raise Refusal("bad_rule", "{name} is not a house rule", name=quoted(name))
    raise Refusal("bad_rule", "{cause}, not {text}", cause=causes[name], text=quoted(text))
