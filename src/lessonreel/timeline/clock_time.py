"""A time as a player shows it."""


def clock(seconds: float) -> str:
    """Writes seconds as a player shows them, so that 75.9 is "1:15"."""
    minutes, rest = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"
