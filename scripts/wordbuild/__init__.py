"""Build `wordlists/` from openly licensed dictionaries. See docs/words.md."""
