"""The art of tests/games/skins: one module for each skin, and the drawings that they share."""
