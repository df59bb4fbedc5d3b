"""The Teacher page: prepare, project, print."""
