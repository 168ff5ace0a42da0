"""Languages: their word lists and their messages. A list is read only when it is played."""
