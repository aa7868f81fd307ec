"""Chooses the function to grade: one of the listed names, or the one that the trials call."""

import ast
import re

from simpan import Skip
from simpan.definitions import FUNCTIONS, Definition, Returns, definitions, last_name, names_in
from simpan.sources import File

MOST_NAMES_SHOWN = 20


def choose(files: list[File], names: list[str], arity: int | None) -> Definition:
    """Raises Skip if there is none, or the SyntaxError of a file that may well hold it."""
    own = sorted(files, key=lambda file: (file.is_test, len(file.path.parts)))
    everything = definitions(own)
    usable = [each for each in everything if each.adapt_to(arity)]
    for name in names:
        for in_any_spelling in (False, True):
            matches = [each for each in usable if _is_called(each, name, in_any_spelling)]
            if matches:
                return max(matches, key=lambda each: _likelihood(each, everything))
    _raise_if_in_broken_file(own, names)
    tried = _called_by_trials(own, everything, usable)
    if tried:
        return max(tried, key=lambda each: _likelihood(each, everything))
    for file in own:
        if file.error:
            raise file.error
    raise Skip(_nothing_found(names, arity, everything))


def _plain(name: str) -> str:
    return name.replace("_", "").lower()


def _is_called(definition: Definition, name: str, in_any_spelling: bool) -> bool:
    own = definition.qualified_name if "." in name else definition.name
    if isinstance(definition.node, ast.Call) and last_name(definition.node.func)[:1].isupper():
        return False  # An object, as in `solution = Solution()`.
    return _plain(own) == _plain(name) if in_any_spelling else own == name


def _likelihood(definition: Definition, everything: list[Definition]) -> tuple[int, ...]:
    """The solution is the one with most code behind it, unlike a formatter or a stub."""
    reached = [definition]
    for each in reached:
        names = names_in(each.node)
        reached.extend([e for e in everything if e.name in names and e not in reached])
    replaced = any(
        other.file is definition.file and other.qualified_name == definition.qualified_name
        for other in everything[: everything.index(definition)]
    )
    size = sum(1 for each in reached for _ in ast.walk(each.node))
    file = definition.file
    depth = len(file.path.parts)
    return (not file.is_test, not file.is_backup, not replaced, definition.returns(), size, -depth)


def _raise_if_in_broken_file(files: list[File], names: list[str]) -> None:
    wanted = {_plain(name.rpartition(".")[2]) for name in names}
    for file in files:
        defined = re.findall(r"def\s+(\w+)", file.text.decode(errors="replace"))
        if file.error and not wanted.isdisjoint(map(_plain, defined)):
            raise file.error


def _called_by_trials(
    files: list[File], everything: list[Definition], usable: list[Definition]
) -> list[Definition]:
    """Follows calls from top-level code and tests, through `main` and the like, to a result."""
    declarations = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
    callers: list[ast.AST] = [
        statement
        for file in files
        for statement in file.tree.body
        if file.is_test or not isinstance(statement, declarations)
    ]
    callers += [e.node for e in everything if e.name == "main" or e.name.startswith("test")]
    functions = [each for each in everything if isinstance(each.node, FUNCTIONS)]
    tried: list[Definition] = []
    for caller in callers:
        names = names_in(caller)
        for each in [each for each in functions if each.name in names]:
            is_trial = each.name.startswith("test") or each.name == "__init__"
            returns = each.returns() if each in usable and not is_trial else Returns.NOTHING
            if returns > Returns.NOTHING:
                tried.append(each)
            if returns < Returns.RESULT and each.node not in callers:
                callers.append(each.node)
    return tried


def _nothing_found(names: list[str], arity: int | None, everything: list[Definition]) -> str:
    found = [each.qualified_name for each in everything if isinstance(each.node, FUNCTIONS)]
    shown = ", ".join(sorted(set(found))[:MOST_NAMES_SHOWN]) or "no function at all"
    taking = "" if arity is None else f" of {arity} argument{'s' * (arity != 1)}"
    named = f"named {' or '.join(names)}, or one " if names else ""
    rename = f"Name it {names[0]}, or call" if names else "Call"
    return (
        f"Looked for a function{taking} {named}that the code's own trials call. Found: {shown}."
        f" {rename} it once at the end of its file; it must return its result."
    )
