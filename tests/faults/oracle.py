"""What must be true of computers that share a home, from the manual alone. It uses none of the product.

Each deed states a fact about one thing, such as a day's game or a house rule, or takes facts away. Every fact has a
value of its own, by which it is found in the log and in an export. A computer knows the deeds whose lines it holds.
"""

import hashlib
import json
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

LEAGUE = "life"


def line_of(**fields):
    rest = json.dumps(fields, separators=(",", ":"), sort_keys=True)[1:]
    return f'{{"id":"{hashlib.sha256(rest.encode()).hexdigest()[:16]}",{rest}\n'


def lines_in(file):
    """Return the sound lines of a file, by id. One whose own start is sound may follow a damaged line's end."""
    found = {}
    for line in file.read_bytes().split(b"\n"):
        for piece in (piece[: piece.rfind(b"}") + 1] for piece in line.split(b'{"id":"')[1:]):
            if hashlib.sha256(piece[18:]).hexdigest()[:16].encode() + b'",' == piece[:18]:
                found[piece[:16].decode()] = '{"id":"' + piece.decode()
    return found


def log_of(home):
    """Return a home's lines by id, and in how many files each is."""
    lines, counts = {}, Counter()
    for file in sorted(Path(home).glob("log/*")):
        lines |= (own := lines_in(file))
        counts.update(own.keys())
    return lines, counts


def shown_in(export):
    """Return the value that stands for each thing."""
    shown = {("game", game["id"]): tuple(game["guesses"]) for game in export["games"] if game["guesses"]}
    shown |= {("race", race["code"]): race["code"] for race in export["races"]["received"]}
    shown |= {("list", one["name"]): one["answers"][0] for one in export["lists"]}
    shown |= {("figures", ""): export["baseline"]["played"]} if export["baseline"] else {}
    for league in (league for league in export["leagues"] if league["name"] == LEAGUE):
        shown |= {("result", one["player"]): one["player"] for one in league["results"]}
        shown |= {("rule", name): value for name, value in league["rules"].items()}
    return shown


@dataclass(frozen=True, eq=False)
class Deed:
    id: str  # of its line
    about: str
    thing: tuple[str, str] | None
    value: object
    takes_away: frozenset["Deed"]
    kind: str = ""  # of a game: "logged", "recounted", or when it was begun


def is_a_move_of(deed, thing, guesses):
    """Return whether a deed is an earlier state of a game."""
    return deed.thing == thing and thing[0] == "game" and guesses[: len(deed.value)] == deed.value != guesses


class Oracle:
    def __init__(self):
        self.deeds = {}  # by the id of their lines and their thing, since an import brings back several in one line
        self.had = defaultdict(set)  # by computer, the ids of all that it has ever shown as saved
        self.said = defaultdict(list)  # by computer, since its cache was last emptied
        self.outcomes = {}  # what stood, by the deeds that collided

    def standing(self, lines):
        """Return, for each thing, the deeds that these lines hold and that none of them has taken away."""
        known = self._among(lines)
        gone = {other for deed in known for other in deed.takes_away}
        alive, found = [deed for deed in known if deed.thing and deed not in gone], defaultdict(list)
        for deed in alive:
            if deed.thing[0] == "list" and not any(f'["{deed.value}"]' in line for line in lines.values()):
                continue  # a sync has yet to bring its words
            # A game that two computers recounted counts for the earlier day.
            days = [one.thing for one in alive if one.kind == deed.kind == "recounted" and one.value == deed.value]
            if deed.thing == min(days, default=deed.thing):
                found[deed.thing].append(deed)
        return found

    def note(self, seen, new_lines, sign, thing=None, value=None, replacing=(), kind=""):
        """Note a deed by the new line that has its sign. It takes away what its maker saw, and what that had."""
        for id, about in ((id, json.loads(line)["about"]) for id, line in new_lines.items() if sign in line):
            own = [one for one in replacing if thing or one.about == about or not about.startswith("league/")]
            if thing and thing[0] == "game":  # it follows its own earlier moves, and any removal of that day's game
                own += [one for one in self._among(new_lines) if is_a_move_of(one, thing, value)]
                own += [one for one in self._among(seen) if not one.thing and one.about == f"game/{thing[1]}"]
            taken = frozenset(own).union(*(one.takes_away for one in own))
            self.deeds[id, thing] = Deed(id, about, thing, value, taken, kind)

    def _among(self, lines):
        return [deed for deed in self.deeds.values() if deed.id in lines]

    def check(self, computer, export, of_old):
        """`of_old` is what the files of an older release showed."""
        lines, counts = log_of(computer)
        assert self.had[computer] <= lines.keys(), "1: something that was saved is lost"
        assert min(counts.values(), default=2) >= 2, "1: an event is in only one file"
        self.had[computer] = set(lines)

        standing, shown = self.standing(lines), shown_in(export)
        assert of_old.items() <= shown.items(), "7: something from an older release is lost"
        shown = dict(shown.items() - of_old.items())
        self._check_lists(computer, standing, shown, lines)
        things = {thing for thing in (*standing, *shown) if thing[0] != "list"}
        carried = {event["id"] for event in export["events"]}
        for thing in things:
            rivals = standing.get(thing, [])
            assert rivals, f"3: {thing} was removed, and is back"
            assert shown.get(thing) in [one.value for one in rivals], f"3: {thing} is now {shown.get(thing)}"
            assert self.outcomes.setdefault(frozenset(rivals), shown[thing]) == shown[thing], f"2: {thing} differs"
            assert all(one.id in carried for one in rivals), f"3: the other side of {thing} is not kept"
            self._check_told(computer, thing, rivals)
        gone = {other.id for deed in self._among(lines) for other in deed.takes_away if other.thing}
        assert carried.isdisjoint(gone), f"the export holds what was removed: {[lines[id] for id in carried & gone]}"
        assert {id for id, line in lines.items() if "crossword" in line} <= carried, "6: a newer event is dropped"

    def _check_lists(self, computer, standing, shown, lines):
        """Lists of one name are all kept."""
        kept = {one.value for thing, rivals in standing.items() if thing[0] == "list" for one in rivals}
        assert {value for thing, value in shown.items() if thing[0] == "list"} == kept, f"3: the lists are not {kept}"
        for thing in (thing for thing in standing if thing[0] == "list"):
            rivals = frozenset(standing[thing])
            assert self.outcomes.setdefault(rivals, shown[thing]) == shown[thing], f"2: {thing} differs"
            if not any(f'"key":"{thing[1]}-2"' in line for line in lines.values()):  # else it was settled elsewhere
                self._check_told(computer, thing, rivals)

    def _check_told(self, computer, thing, rivals):
        kind, name = thing
        if kind == "game":
            rivals = [one for one in rivals if not any(is_a_move_of(one, thing, other.value) for other in rivals)]
        if len({one.value for one in rivals}) > 1:
            day = name.rpartition("/")[2]
            sign = f"Wordle {int(day):,}" if day.isdigit() else name.partition("/")[0] or kind
            assert any(sign in said for said in self.said[computer]), (
                f"3: nobody was told of {thing}, in {self.said[computer]}"
            )
