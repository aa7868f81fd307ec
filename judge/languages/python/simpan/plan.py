"""What `build` hands to `serve`."""

from __future__ import annotations

import marshal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType


class Plan:
    """Paths are relative to the submission."""

    def __init__(self) -> None:
        # The main file, or the file that defines the entry, and the package that it runs in.
        self.start = ""
        self.package = ""
        # The package that the submission's own folder stands for, if it is one.
        self.root_package = ""
        # Folders to search for modules, before and after the standard library.
        self.path_before: list[str] = []
        self.path_after: list[str] = []
        self.shadows_standard_module = False
        self.preload: list[str] = []
        self.code: dict[str, CodeType] = {}
        # `function` or `Class.method`.
        self.entry = ""
        # For a method: an expression for its object, in which `arguments` are those of the call.
        self.receiver = ""

    def save(self, folder: str) -> None:
        with open(f"{folder}/plan", "wb") as file:
            marshal.dump(vars(self), file)

    @staticmethod
    def load(folder: str) -> Plan:
        plan = Plan()
        with open(f"{folder}/plan", "rb") as file:
            vars(plan).update(marshal.load(file))
        return plan
