"""Takes the student's own trials out, so that they cost no time and leave no state behind."""

import ast
import dis
from types import CodeType

from simpan.definitions import FUNCTIONS, definitions, is_main_guard, last_name, names_in
from simpan.sources import File

DECLARATIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
ASSIGNMENTS = (ast.Assign, ast.AnnAssign)
READS_OF_GLOBALS = ("LOAD_GLOBAL", "LOAD_NAME")
FORGIVING = """
try:
    pass
except SyntaxError:
    raise
except Exception:
    __import__("sys").excepthook(*__import__("sys").exc_info())
"""


def remove(files: list[File], entry: str) -> None:
    """Drops top-level statements that reach `entry`, read input, or use what those made."""
    functions = [each for each in definitions(files) if isinstance(each.node, FUNCTIONS)]
    callers = [entry, "input"]
    for name in callers:
        reaching = {each.name for each in functions if name in _called(each.node)}
        callers.extend(sorted(reaching.difference(callers)))
    for file in files:
        needed = {entry} | _globals_read_by_functions(file.compile())
        kept = _without_trials(_unguarded(file.tree.body, needed), set(callers), needed)
        file.tree.body = [_forgiven(statement) for statement in kept]


def _forgiven(statement: ast.stmt) -> ast.stmt:
    """The file goes on if it fails, as `open("input.txt")` does above the definitions."""
    if isinstance(statement, DECLARATIONS) or not names_in(statement):
        return statement
    attempt = ast.parse(FORGIVING).body[0]
    setattr(attempt, "body", [statement])
    return attempt


def _unguarded(body: list[ast.stmt], needed: set[str]) -> list[ast.stmt]:
    """Lifts what the functions rely on out of `if __name__ == "__main__":`."""
    lifted = []
    for statement in body:
        lifted.append(statement)
        if isinstance(statement, ast.If) and is_main_guard(statement):
            lifted += [s for s in statement.body if isinstance(s, DECLARATIONS) or _sets(s, needed)]
    return lifted


def _without_trials(body: list[ast.stmt], callers: set[str], needed: set[str]) -> list[ast.stmt]:
    kept = []
    made_by_trials: set[str] = set()
    # After `result = []`, the functions can do without `result = solve(...)`.
    unset = set(needed)
    for statement in body:
        if isinstance(statement, DECLARATIONS) or is_main_guard(statement):
            kept.append(statement)
        elif _reads_input(statement) or (
            _is_trial(statement, callers, made_by_trials) and not _sets(statement, unset)
        ):
            made_by_trials |= _variables(statement, ast.Store) - needed
        else:
            kept.append(statement)
            made_by_trials -= _variables(statement, ast.Store)
            unset -= _variables(statement, ast.Store)
    return kept


def _is_trial(statement: ast.stmt, callers: set[str], made_by_trials: set[str]) -> bool:
    inputs = _variables(statement, ast.Load) - _variables(statement, ast.Store)
    return bool(_called(statement) & callers or inputs & made_by_trials)


def _reads_input(statement: ast.stmt) -> bool:
    return "input" in _called(statement) or "stdin" in names_in(statement)


def _called(node: ast.AST) -> set[str]:
    """`map(f, items)` counts as a call of `f`."""
    calls = [inner for inner in ast.walk(node) if isinstance(inner, ast.Call)]
    mapped = [call.args[0] for call in calls if last_name(call.func) == "map" and call.args]
    return {last_name(callee) for callee in [*(call.func for call in calls), *mapped]}


def _variables(node: ast.AST, use: type) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, use)}


def _sets(statement: ast.stmt, names: set[str]) -> bool:
    return isinstance(statement, ASSIGNMENTS) and bool(_variables(statement, ast.Store) & names)


def _globals_read_by_functions(code: CodeType) -> set[str]:
    names: set[str] = set()
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            steps = dis.get_instructions(inner)
            names.update(step.argval for step in steps if step.opname in READS_OF_GLOBALS)
            names |= _globals_read_by_functions(inner)
    return names
