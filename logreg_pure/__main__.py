"""`python -m logreg_pure`."""

from logreg_pure.demo import main

if __name__ == "__main__":
    main()
