"""The Errors and Compare pages."""
