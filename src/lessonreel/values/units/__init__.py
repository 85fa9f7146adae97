"""The units that a lesson can use, and quantities made with them."""
