"""Tools for working on casino-tui. Run each with `python -m scripts.NAME`."""
