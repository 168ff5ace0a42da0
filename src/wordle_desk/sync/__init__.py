"""Things that come from elsewhere or go there: exports, imports, and the files of older releases."""
