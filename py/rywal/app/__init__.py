"""The app without a browser: it takes commands, keeps games in a storage and gives HTML."""
