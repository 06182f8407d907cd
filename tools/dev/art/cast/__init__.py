"""Each module draws one character of the sample game, and exports a `Character` for make_art.py."""
