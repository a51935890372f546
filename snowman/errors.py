"""The faults that a user can mend."""


class SnowmanError(Exception):
    """The game cannot do what was asked. The message names the cause."""
