"""The commands for races, challenges and rivals."""
