"""A question's card: its rows, and how it shares the stage with a picture."""
