"""The Trainer's screens."""

from pathlib import Path

HELP = (Path(__file__).with_name("help.txt"),)
COURSE_HELP = (Path(__file__).with_name("course.txt"),)
