"""Write a worksheet and its key for printing."""
