"""`python -m casino_tui`."""

import sys

from casino_tui.cli import main

if __name__ == "__main__":
    sys.exit(main())
