"""The built-in languages, a folder each. Installed as `wordle_desk_words`."""
