"""One module for each character, each with a `Character` for make_art.py."""
