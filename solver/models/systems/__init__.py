"""One file for each system. It defines `SYSTEM`, and its name is what a recipe gives as `system`."""
