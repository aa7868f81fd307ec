"""Makes the submission importable from its compiled code, and runs its first file."""

from __future__ import annotations

import builtins
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType

from simpan.plan import Plan


class RootPackageFinder:
    """Finds the package whose folder was handed in, and so has lost its name."""

    def __init__(self, name: str, folder: str) -> None:
        self._name = name
        self._folder = folder

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name != self._name:
            return None
        first = os.path.join(self._folder, "__init__.py")
        spec = ModuleSpec(name, SourceFileLoader(name, first) if os.path.exists(first) else None)
        spec.submodule_search_locations = [self._folder]
        return spec


class Loader:
    """Everything in the constructor happens once, before any case."""

    def __init__(self, plan: Plan, loaded_by_python: set[str]) -> None:
        self.root = os.environ["SIMPAN_SOURCE"]
        self._plan = plan
        self._start = self._absolute(plan.start)
        self._code = {
            self._absolute(path): _moved(code, self._absolute(path))
            for path, code in plan.code.items()
        }
        self._choose_loaded_modules(loaded_by_python)
        self._set_path()
        self._serve_compiled_code()
        self.modules_before_case = len(sys.modules)
        sys.argv[0] = self._start

    def new_module(self, name: str) -> ModuleType:
        """The still empty module of the first file."""
        if self._plan.package:
            __import__(self._plan.package)
        if name != "__main__" and name in sys.modules:
            name = "__submission__"
        module = sys.modules[name] = ModuleType(name)
        vars(module).update(
            __file__=self._start, __package__=self._plan.package or None, __builtins__=builtins
        )
        return module

    def execute(self, module: ModuleType) -> None:
        exec(self._code[self._start], vars(module))

    def _absolute(self, path: str) -> str:
        return os.path.normpath(os.path.join(self.root, path))

    def _choose_loaded_modules(self, loaded_by_python: set[str]) -> None:
        if self._plan.shadows_standard_module:
            # The student's own random.py must win, as it does in a new interpreter.
            for name in sys.modules.keys() - loaded_by_python:
                del sys.modules[name]
        elif os.environ["SIMPAN_MODE"] == "warm":
            for name in self._plan.preload:
                __import__(name)

    def _set_path(self) -> None:
        before = [self._absolute(folder) for folder in self._plan.path_before]
        after = [self._absolute(folder) for folder in self._plan.path_after]
        sys.path[:] = before + sys.path[1:] + after
        PathFinder.find_spec("a search lists each folder once, and not in every case")
        if self._plan.root_package:
            sys.meta_path.append(RootPackageFinder(self._plan.root_package, self.root))

    def _serve_compiled_code(self) -> None:
        compiled, from_disk = self._code, SourceFileLoader.get_code

        def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
            return compiled.get(loader.path) or from_disk(loader, name)

        setattr(SourceFileLoader, "get_code", get_code)


def _moved(code: CodeType, path: str) -> CodeType:
    constants = [_moved(c, path) if isinstance(c, CodeType) else c for c in code.co_consts]
    return code.replace(co_filename=path, co_consts=tuple(constants))
