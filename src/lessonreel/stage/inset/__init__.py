"""One scene's picture, shown inside another scene."""
