"""A card casino for the terminal: play money, exact to the cent, honest about the odds."""

__version__ = "2.0.0"
__all__ = ["__version__"]
