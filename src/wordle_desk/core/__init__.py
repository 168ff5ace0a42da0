"""The rules: standard library only, with no files and no clock."""
