"""Model-written story templates that generate problems with their exact trees."""
