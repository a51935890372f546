"""What `python -m snowman` runs."""

import sys

from snowman.libraries import how_to_install

try:
    from snowman.cli import main
except ModuleNotFoundError as error:  # A bare checkout may lack colorama.
    print(f"snowman: {how_to_install(error)}", file=sys.stderr)
    sys.exit(2)

if __name__ == "__main__":
    sys.exit(main())
