"""Pure drawing: each function puts frozen data on a canvas."""
