"""Python for the browser: the pinned Pyodide, a trimmed standard library and the engine, ready to publish."""

from handfoot.site.pyodide.bundle import BrowserPython, browser_python
from handfoot.site.pyodide.errors import PyodideError

__all__ = ["BrowserPython", "PyodideError", "browser_python"]
