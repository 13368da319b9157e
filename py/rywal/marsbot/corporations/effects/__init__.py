"""What each corporation does beyond its data, with its bonus card. A file is imported only when it is needed."""
