"""The drill of close decisions at Hold'em."""
