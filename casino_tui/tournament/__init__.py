"""Tournaments, with no screen: equal chips, so many hands, and the most chips wins."""
