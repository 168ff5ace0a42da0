"""The phone page: a static site that plays the daily word and friends' codes. Its script is in static/."""
