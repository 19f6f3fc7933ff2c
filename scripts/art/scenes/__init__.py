"""The puzzle pictures, each drawn on a square of 1024 with a landmark in every part."""
