"""The league: reading chats and sheets, house rules, standings and recaps."""
