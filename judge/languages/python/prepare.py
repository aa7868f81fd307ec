"""Copies the adapters to where their byte code can be kept, so that no start compiles them."""

import compileall
import os
import py_compile
import sys
from pathlib import Path

adapters = Path(os.environ["SIMPAN_ADAPTERS"])
prepared = Path(os.environ["SIMPAN_PREPARED"])
(prepared / "simpan").mkdir()
for file in [*adapters.glob("*.py"), *adapters.glob("simpan/*.py")]:
    (prepared / file.relative_to(adapters)).write_bytes(file.read_bytes())
unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
compiled = compileall.compile_dir(str(prepared), ddir="", quiet=1, invalidation_mode=unchecked)
sys.exit(0 if compiled else 1)
