"""Imports an author's Python from its source, and forgets it afterwards.

After an edit of the same size within a second, Python would trust the old .pyc. So no .pyc is
read or written here.
"""

import linecache
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import (
    EXTENSION_SUFFIXES,
    ExtensionFileLoader,
    FileFinder,
    SourceFileLoader,
)
from importlib.util import decode_source, module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType

from lessonreel.base.paths import is_authors, is_installed


class SourceOnlyLoader(SourceFileLoader):
    """Compiles `source`, or the file as it is now if no source is given."""

    def __init__(self, fullname: str, path: str, source: bytes | None = None) -> None:
        super().__init__(fullname, path)
        self.source = source

    def get_code(self, fullname: str) -> CodeType:
        data = self.get_data(self.path) if self.source is None else self.source
        code = compile(data, self.path, "exec", dont_inherit=True)
        # This makes `inspect` show the code that runs, even if the file has changed since.
        lines = decode_source(data).splitlines(keepends=True)
        linecache.cache[self.path] = (len(data), None, lines, self.path)
        return code


@contextmanager
def forgetting_imports() -> Iterator[None]:
    """When the block ends, removes the author's modules that it imported from `sys.modules`."""
    known = set(sys.modules)
    try:
        yield
    finally:
        for name in set(sys.modules) - known:
            if _is_authors_module(sys.modules.get(name)):
                del sys.modules[name]


def _is_authors_module(module: ModuleType | None) -> bool:
    """Python's own loader may import one too, if the author's code adds to `sys.path`."""
    attributes = getattr(module, "__dict__", {})
    if isinstance(attributes.get("__loader__"), SourceOnlyLoader):
        return True
    file = attributes.get("__file__") or ""
    return file.endswith(".py") and not is_installed(Path(file))


@contextmanager
def running(file: Path, root: Path) -> Iterator[ModuleType]:
    """Runs one file and gives its module. It can import its neighbours and what is in `root`."""

    def finder_for(folder: str) -> FileFinder:
        if not (is_authors(Path(folder), root) and Path(folder).is_dir()):
            raise ImportError
        return FileFinder(
            folder, (ExtensionFileLoader, EXTENSION_SUFFIXES), (SourceOnlyLoader, [".py"])
        )

    def forget_finders() -> None:
        for folder in list(sys.path_importer_cache):
            if is_authors(Path(folder), root):
                del sys.path_importer_cache[folder]

    # A file called random.py must not take the library's place.
    name = f"{file.stem}_scenes" if file.stem in sys.modules else file.stem
    spec = spec_from_file_location(name, file, loader=SourceOnlyLoader(name, str(file)))
    assert spec and spec.loader
    path = sys.path[:]
    sys.path[:] = [str(file.parent), *path, str(root)]
    sys.path_hooks.insert(0, finder_for)
    forget_finders()
    try:
        with forgetting_imports():
            module = sys.modules[name] = module_from_spec(spec)
            spec.loader.exec_module(module)
            yield module
    finally:
        sys.path[:] = path
        sys.path_hooks.remove(finder_for)
        forget_finders()


def was_imported_by_running(module_name: str) -> bool:
    """Whether the module is the file given to `running`, or one that it found on disk."""
    loader = getattr(sys.modules.get(module_name), "__loader__", None)
    return isinstance(loader, SourceOnlyLoader) and loader.source is None
