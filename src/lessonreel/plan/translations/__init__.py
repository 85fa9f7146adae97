"""A translation uses its original's values, and must do all that the original does."""
