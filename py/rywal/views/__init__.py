"""State to HTML, by templates. Nothing here changes a game or touches the page."""
