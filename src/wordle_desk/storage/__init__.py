"""Everything on disk: settings, history, leagues and word lists."""
