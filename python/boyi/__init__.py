"""The types of the names in a boyi rules file, for an editor. The `boyi` command runs the file."""
