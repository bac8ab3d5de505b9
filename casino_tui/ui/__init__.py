"""The app, and what its screens share. A feature's own screens are in its folder."""
