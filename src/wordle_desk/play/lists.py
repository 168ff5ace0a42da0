"""Turn a user's word files into a language."""

from ..core.text import Refusal, counted
from ..storage import own_lists, word_file, wordlists
from ..storage.own_lists import OwnList


def add(
    name: str,
    answers_file: str,
    guesses_file: str | None = None,
    *,
    length: int = 5,
    start: int | None = None,
    default_start: int | None = None,
    also: str | None = None,
    capitalised: bool = False,
    encoding: str | None = None,
    replace: bool = False,
) -> tuple[OwnList, int, list[str]]:
    """Save the list, and return it with how many entries were skipped and a report in words."""
    own_lists.check_name(name)
    sources = [word_file.read(file, length, encoding) for file in (answers_file, guesses_file) if file]
    only_guesses = set() if capitalised else sources[0].capitalised
    answers = [word for word in sources[0].words if word not in only_guesses]
    if not answers:
        raise Refusal("bad_file", f"Every word of {length} letters is capitalised: allow them with --capitalised")
    accepted = {word for source in sources for word in source.words}
    if also:
        accepted.update(wordlists.words(wordlists.language(also), length).guesses)
    before = own_lists.saved(name)
    if start is None and default_start is not None:  # a corrected list keeps its place, and its group in step
        start = default_start if not before or before.start is None else before.start
    own = OwnList(name, answers, sorted(accepted - set(answers)), start)
    if not replace and name in wordlists.own_codes() and before != own:
        raise Refusal("name_taken", f"You already have another list named {name}: use --replace to change it")
    own_lists.save(own)

    report = [f"Took {counted(len(sources[0].words), 'word')} of {length} letters.", *sources[0].report()]
    if only_guesses:
        kept_back = counted(len(only_guesses), "capitalised word")
        report.append(f"{kept_back} can be guessed but won't be answers; --capitalised changes that.")
    for source in sources[1:]:
        report += [f"Guesses: took {counted(len(source.words), 'word')}.", *source.report()]
    return own, sum(len(entries) for source in sources for entries in source.skipped.values()), report
