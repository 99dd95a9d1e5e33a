"""Modules that are large or slow to import, each replaced by the little that the browser's Python reads from it."""

STUBS = {
    # Colors in tracebacks.
    "_colorize": b"""
class Plain:
    def __getattr__(self, name): return self if name == "traceback" else ""
def get_theme(**options): return Plain()
def can_colorize(**options): return False
""",
    # Running source text. Pyodide's start-up needs only "expression" and "statement; expression".
    "_pyodide._base": b"""
from importlib import import_module as pyimport_impl
def eval_code(source, names=None):
    names = {} if names is None else names
    statement, _, expression = source.rpartition("; ")
    exec(statement, names)
    return eval(expression, names)
""",
    "pyodide.code": b"",
    # `help()`.
    "_pyodide.docstring": b"def get_cmeth_docstring(function): return ''",
    # Calling JavaScript from Python.
    "_pyodide.jsbind": b"no_default = default_signature = None",
    # Coroutines.
    "asyncio": b"",
    "pyodide": b"",
    # Looking into functions, which Pyodide and `dataclasses` do only for coroutines, docstrings and decorators.
    "inspect": b"""
def iscoroutinefunction(function): return False
def signature(target, **options): raise ValueError("signatures are left out")
def unwrap(function):
    while hasattr(function, "__wrapped__"): function = function.__wrapped__
    return function
""",
    # Installing packages.
    "pyodide._package_loader": b"""
import site
class Folder:  # a plain string would reach JavaScript as one of its own, without __str__
    def __init__(self, path): self.path = path
    def __str__(self): return self.path
SITE_PACKAGES, DSO_DIR = Folder(site.getsitepackages()[0]), Folder("/usr/lib")
def init_loaded_packages(): pass
""",
}
