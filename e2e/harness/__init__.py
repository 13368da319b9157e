"""The site, a server and Chromium, for the tests and for scripts. See docs/building.md."""
