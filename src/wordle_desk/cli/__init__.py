"""The command line: a folder for each feature, and at the top what they share. A command loads only when run."""
