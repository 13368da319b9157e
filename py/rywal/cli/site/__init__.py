"""The static site, built in memory: `assemble.assemble()` returns every file by its path."""

Files = dict[str, bytes]
