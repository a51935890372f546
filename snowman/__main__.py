"""What `python -m snowman` runs."""

import sys

from snowman.cli import main

if __name__ == "__main__":
    sys.exit(main())
