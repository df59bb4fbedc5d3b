"""What teachers and students do with a solution. Only worksheets by topic run a model."""
