"""What must be true of computers that share their games, from the deeds alone. It uses none of the product.

A computer's state is its export, as JSON. Each game is known by its words, which no other game has.
"""

from collections import Counter, defaultdict
from datetime import date, datetime


def day_of(time):
    return (datetime.fromisoformat(time).date() - date(2021, 6, 19)).days


def words_of(game):
    return tuple(game["guesses"] or game.get("grid", ()))


def grid_of(game):
    def clue(guess, answer):
        spare = [wanted for letter, wanted in zip(guess, answer, strict=True) if letter != wanted]
        for letter, wanted in zip(guess, answer, strict=True):
            if letter != wanted and letter in spare:
                spare.remove(letter)
                yield "Y"
            else:
                yield "G" if letter == wanted else "-"

    return tuple("".join(clue(guess, *game["answers"])) for guess in game["guesses"])


def is_won(game):
    return game["guesses"][-1:] == game["answers"] or bool(game.get("posted"))


def is_over(game):
    return is_won(game) or len(game["guesses"]) == 6 or "posted" in game


def counts(game):
    number = game["number"]
    return number is not None and is_over(game) and day_of(game["begun"]) <= number >= day_of(game["moved"]) - 1


def longest_run(export):
    won = {game["number"] for game in export["games"] if counts(game) and is_won(game)}
    return max((next(n for n in range(999) if day + n not in won) for day in won), default=0)


def essence(export):
    """Return what computers must agree on."""

    def of_a_league(league):
        results = {}
        for one in league["results"]:
            if shown := league["names"].get(one["player"], one["player"]):
                results.setdefault((shown, one["number"]), one["score"])
        return results, *(league[key] for key in ("names", "rules", "corrections", "me"))

    games = {game["id"]: (words_of(game), game["logged"]) for game in export["games"] if game["begun"]}
    races = {race["code"] for race in export["races"]["received"]}
    return games, races, {league["name"]: of_a_league(league) for league in export["leagues"]}, export["baseline"]


class Oracle:
    def __init__(self):
        self.said = ""  # by any computer
        self.games = defaultdict(dict)  # by computer: the day of each game that it finished, by its words
        self.recounted, self.withdrawn, self.amended = set(), set(), Counter()
        self.races, self.results, self.rules = defaultdict(set), defaultdict(set), defaultdict(set)
        self.overruled = set()  # rules that someone saw, and changed
        self.undone, self.dropped = set(), set()  # results, and the leagues and players that anyone has removed

    def finished(self, computer, game):
        self.games[computer][words_of(game)] = game["number"] if counts(game) else None
        self.amended[game["number"]] += game["logged"]

    def withdraw(self, game):
        """A logged game was corrected or removed."""
        self.withdrawn.add(words_of(game))
        self.amended[game["number"]] += 1

    def check(self, computer, export, max_streak):
        begun = [game for game in export["games"] if game["begun"]]
        self._check_games(computer, begun)
        sittings = Counter(words_of(game)[:2] for game in begun if is_over(game))
        assert max(sittings.values(), default=1) == 1, f"a game counts for two days: {sittings.most_common(1)}"
        assert export["baseline"] or max_streak == longest_run(export), "the max streak is no run of wins"
        assert self.races[computer] <= {race["code"] for race in export["races"]["received"]}, "a race is lost"
        self._check_league(computer, next(iter(export["leagues"]), None))

    def _check_games(self, computer, begun):
        here, by_day = set(map(words_of, begun)), {game["number"]: game for game in begun}
        for words, day in self.games[computer].items():
            if words in here or words in self.withdrawn:
                continue
            if words[:2] in {other[:2] for other in self.recounted}:  # perhaps as another computer went on with it
                assert "recounted game is left out" in self.said or "on both" in self.said or "another day" in self.said
                continue
            if day is None:
                assert "on both" in self.said or words in self.withdrawn, f"a game is lost in silence: {words}"
                continue
            stands = by_day.get(day)
            was_amended_elsewhere = self.amended[day] > 1
            assert was_amended_elsewhere or (stands and "recounted" not in stands), f"day {day} has lost a real game"
            has_gained_its_words = stands and grid_of(stands) == words
            assert f"Wordle {day:,}" in self.said or has_gained_its_words, (
                f"a game of day {day} was left out in silence"
            )

    def check_undoing(self, export, withdrawn, undone):
        """What this computer has itself taken back must stay so."""
        assert withdrawn.isdisjoint(words_of(game) for game in export["games"]), "a removed game is back"
        held = {(one["player"], one["number"]) for league in export["leagues"] for one in league["results"]}
        assert undone.isdisjoint(held) or "league" in self.dropped, "an undone addition is back"

    def _check_league(self, computer, league):
        if "league" in self.dropped:
            return
        held = {(one["player"], one["number"]) for one in league["results"]} if league else set()
        days = Counter(number for _, number in held)
        for player, number in self.results[computer] - self.undone - held:
            is_under_another_name = days[number] and league["names"]
            assert player in self.dropped or is_under_another_name, f"{player}'s {number} is lost"
        for rule, value in self.rules[computer] - self.overruled:
            stands = league and league["rules"].get(rule)
            is_named = f"the rule {rule} is" in self.said
            assert stands == value or (stands and is_named), f"the rule {rule} is lost, or changed in silence"
