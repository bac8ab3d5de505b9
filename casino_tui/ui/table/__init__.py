"""What the games' screens share: cards, seating, the bet entry and the standings."""

from pathlib import Path

BETTING_HELP = Path(__file__).with_name("betting.txt")
GLOSSARY = Path(__file__).with_name("glossary.txt")
