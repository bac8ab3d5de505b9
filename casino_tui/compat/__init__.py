"""What only callers of earlier releases use. Nothing else in the package imports it."""
