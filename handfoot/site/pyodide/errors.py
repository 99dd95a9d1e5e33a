"""The one error that this package raises."""

from handfoot.engine.errors import InputError


class PyodideError(InputError):
    """The browser's Python cannot be compiled or stored. The message names the cause."""
