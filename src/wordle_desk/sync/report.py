"""What a merge has to say."""


class Report:
    def __init__(self, only_news: bool = False) -> None:
        self.lines: list[str] = []
        self.has_changes, self._only_news = False, only_news

    def took(self, line: str) -> None:
        """The other side stood, and something changed here."""
        self.lines.append(line)
        self.has_changes = True

    def kept(self, line: str) -> None:
        """The two differ, and this side stood."""
        if not self._only_news:
            self.lines.append(line)
