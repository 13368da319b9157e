"""MarsBot's corporations C01 to C46 and their bonus cards B22 to B32. See docs/rulings-corporations.md."""
