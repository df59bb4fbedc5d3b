"""A whole class's work on a lesson: its sheet, its marks and their workbook."""
