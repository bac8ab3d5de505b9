"""Counting cards: the drill, and the course with its test."""
