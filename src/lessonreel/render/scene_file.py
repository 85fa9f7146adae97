"""Runs an author's scene file, and its neighbours, from their source and never from a .pyc."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import (
    EXTENSION_SUFFIXES,
    ExtensionFileLoader,
    FileFinder,
    SourceFileLoader,
)
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType

from manim import Scene

from lessonreel.base.findings import Problem, suggestion
from lessonreel.render.blame import is_authors


class _FreshLoader(SourceFileLoader):
    """After an edit of the same size within a second, Python trusts the old .pyc."""

    def get_code(self, fullname: str) -> CodeType:
        return compile(self.get_data(self.path), self.path, "exec", dont_inherit=True)


@contextmanager
def running(file: Path, root: Path) -> Iterator[ModuleType]:
    """The file's module. Whatever was imported from under `root` is forgotten afterwards."""

    def finder_for(folder: str) -> FileFinder:
        if not (is_authors(Path(folder), root) and Path(folder).is_dir()):
            raise ImportError
        return FileFinder(
            folder, (ExtensionFileLoader, EXTENSION_SUFFIXES), (_FreshLoader, [".py"])
        )

    def forget_finders() -> None:
        for folder in list(sys.path_importer_cache):
            if is_authors(Path(folder), root):
                del sys.path_importer_cache[folder]

    # A file called random.py must not take the library's place.
    name = f"{file.stem}_scenes" if file.stem in sys.modules else file.stem
    spec = spec_from_file_location(name, file, loader=_FreshLoader(name, str(file)))
    assert spec and spec.loader
    path, known = sys.path[:], set(sys.modules)
    sys.path[:] = [str(file.parent), *path, str(root)]
    sys.path_hooks.insert(0, finder_for)
    forget_finders()
    try:
        module = sys.modules[name] = module_from_spec(spec)
        spec.loader.exec_module(module)
        yield module
    finally:
        sys.path[:] = path
        sys.path_hooks.remove(finder_for)
        forget_finders()
        for added in set(sys.modules) - known:
            if isinstance(getattr(sys.modules[added], "__loader__", None), _FreshLoader):
                del sys.modules[added]


def scene_called(name: str, module: ModuleType) -> type[Scene]:
    scenes = {
        key: value
        for key, value in vars(module).items()
        if isinstance(value, type)
        and issubclass(value, Scene)
        and isinstance(getattr(sys.modules.get(value.__module__), "__loader__", None), _FreshLoader)
    }
    if name not in scenes:
        others = f"; it has {', '.join(scenes)}" if scenes else ", nor any other"
        raise Problem(
            f"there is no scene '{name}' in this file{suggestion(name, scenes) or others}"
        )
    return scenes[name]
