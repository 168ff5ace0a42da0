"""The names that a release promises: all that is public outside the faces.

As a script, it prints a release's names.json, or with the argument `tuples` its tuples.json.
"""

import ast
import inspect
import json
import pkgutil
import sys
from enum import Enum
from importlib import import_module

import wordle_desk

FACES = ("cli", "tui", "api", "__main__")


def parameters(function):
    """Return how a function can be called, such as ["guess", "mode=", "*", "force="]."""
    written = []
    for one in inspect.signature(function).parameters.values():
        if one.kind == one.KEYWORD_ONLY and "*" not in written:
            written.append("*")
        stars = {one.VAR_POSITIONAL: "*", one.VAR_KEYWORD: "**"}.get(one.kind, "")
        written.append(stars + one.name + ("" if one.default is one.empty else "="))
    return written


def _defined(body):
    for node in body:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            yield node.name, node
        elif isinstance(node, (ast.Assign, ast.AnnAssign)):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                yield from ((name.id, None) for name in ast.walk(target) if isinstance(name, ast.Name))


def _names(owner, body, prefix):
    for name, node in _defined(body):
        if (name.startswith("_") and name not in ("__call__", "__contains__")) or not hasattr(owner, name):
            continue
        value = getattr(owner, name)
        # How an enum or a plain error is called is up to Python, and differs between its versions.
        is_pythons = isinstance(value, type) and (issubclass(value, Enum) or value.__init__ is Exception.__init__)
        yield prefix + name, parameters(value) if node and callable(value) and not is_pythons else None
        if isinstance(node, ast.ClassDef):
            yield from _names(value, node.body, f"{prefix}{name}.")


def promised():
    """Return each name, as module:Class.member, with its parameters if it is called."""
    found = {}
    modules = pkgutil.walk_packages(wordle_desk.__path__, "wordle_desk.")
    for name in ["wordle_desk", *(one.name for one in modules if one.name.split(".")[1] not in FACES)]:
        module = import_module(name)
        found |= dict.fromkeys(f"{name}:{listed}" for listed in getattr(module, "__all__", ()))
        found |= _names(module, ast.parse(inspect.getsource(module)).body, f"{name}:")
    return found


def tuples():
    """Return the fields that each promised named tuple unpacks to."""
    values = {name: pkgutil.resolve_name(name) for name in promised()}
    return {
        name: value._fields for name, value in values.items() if isinstance(value, type) and issubclass(value, tuple)
    }


if __name__ == "__main__":
    found = tuples() if sys.argv[1:] == ["tuples"] else promised()
    print("{\n" + ",\n".join(f" {json.dumps(name)}: {json.dumps(how)}" for name, how in found.items()) + "\n}")
