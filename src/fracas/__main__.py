import sys


def main() -> None:
    try:
        from fracas.cli import app  # In here, so that an early Ctrl-C prints no traceback.

        app.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
