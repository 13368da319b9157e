"""The `rywal` command. It is never shipped to the browser."""
