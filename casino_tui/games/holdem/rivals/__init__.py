"""How the cast play poker, from what everybody at the table can see."""
