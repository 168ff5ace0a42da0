"""Read a Hunspell dictionary and expand its affixes."""

from collections.abc import Iterator, Set

from spylls.hunspell import Dictionary


class Hunspell:
    def __init__(self, name: str) -> None:
        dictionary = Dictionary.from_files(f"/usr/share/hunspell/{name}")
        self.rules = dictionary.aff
        self.entries = [
            entry
            for entry in dictionary.dic.words
            if entry.stem.islower() and entry.stem.isalpha() and self.rules.FORBIDDENWORD not in entry.flags
        ]
        self.stems = {entry.stem for entry in self.entries}

    def forms(self, longest: int) -> set[str]:
        """Return every form of up to `longest` letters."""
        return {
            form
            for entry in self.entries
            if len(entry.stem) <= longest + 4  # an ending may replace up to four letters
            for suffixed, flags in self._suffixed(entry.stem, entry.flags, longest, depth=2)
            for form in self._prefixed(suffixed, flags | entry.flags)
            if len(form) <= longest and form.isalpha() and form.islower()
        }

    def _suffixed(self, word: str, flags: Set[str], longest: int, depth: int) -> Iterator[tuple[str, Set[str]]]:
        if self.rules.NEEDAFFIX not in flags:
            yield word, flags
        for flag in flags if depth else ():
            for suffix in self.rules.SFX.get(flag, ()):
                kept = len(word) - len(suffix.strip)
                fits = kept + len(suffix.add) <= longest and word.endswith(suffix.strip)
                if fits and suffix.cond_regexp.search(word):
                    yield from self._suffixed(word[:kept] + suffix.add, suffix.flags, longest, depth - 1)

    def _prefixed(self, word: str, flags: Set[str]) -> Iterator[str]:
        yield word
        for flag in flags:
            for prefix in self.rules.PFX.get(flag, ()):
                if word.startswith(prefix.strip) and prefix.cond_regexp.search(word):
                    yield prefix.add + word[len(prefix.strip) :]
