"""The rules of the games: standard library only, with no files and no clock."""
