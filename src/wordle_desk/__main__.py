"""The `wordle` command."""

import gc
import sys


def run() -> int:
    # Importing makes many objects and no garbage: looking for some, then and at exit, only costs time.
    gc.set_threshold(200_000)
    from .cli.main import main

    try:
        return main()
    finally:
        gc.freeze()


if __name__ == "__main__":
    sys.exit(run())
