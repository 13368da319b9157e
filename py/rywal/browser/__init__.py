"""The only code that touches the DOM, storage and URLs."""
