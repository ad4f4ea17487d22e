"""`python -m codebreaker.cli`."""

from codebreaker.cli.main import main

if __name__ == "__main__":
    main()
