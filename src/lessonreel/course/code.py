"""A course's Python, read once and imported from those very bytes, never from a stale .pyc."""

import importlib
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

from lessonreel.course.importing import SourceOnlyLoader, forgetting_imports

PACKAGES = ("core", "scenes")


@dataclass(frozen=True)
class CourseCode:
    """`sources` has each file by its path from `root`, such as "core/fit.py"."""

    root: Path
    sources: Mapping[str, bytes]

    @classmethod
    def read(cls, root: Path) -> "CourseCode":
        paths = (path for package in PACKAGES for path in sorted((root / package).rglob("*.py")))
        names = (path.relative_to(root).as_posix() for path in paths if path.is_file())
        return cls(root, {name: (root / name).read_bytes() for name in names if "/." not in name})

    def modules(self, package: str) -> list[str]:
        """Returns the names of the package and its modules, leaving out private ones."""
        names = (
            name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            for name in self.sources
            if name.startswith(f"{package}/")
        )
        return sorted(name for name in names if "._" not in name)

    @contextmanager
    def importable(self) -> Iterator[set[str]]:
        """Makes the code importable afresh, and gives the files imported or sought so far."""
        sought: set[str] = set()
        packages = _Finder(self, "", sought)
        # As under plain `manim`, a scene may import its neighbour by its bare name.
        neighbours = _Finder(self, "scenes/", sought)
        outer = {name: sys.modules.pop(name) for name in list(sys.modules) if _in_packages(name)}
        sys.meta_path.insert(0, packages)
        sys.meta_path.append(neighbours)
        try:
            with forgetting_imports():
                yield sought
        finally:
            sys.meta_path.remove(packages)
            sys.meta_path.remove(neighbours)
            sys.modules.update(outer)

    def public_names(self) -> dict[str, object]:
        """Returns what lessons may call: `core.__all__`, or else all that `core` defines."""
        names: dict[str, object] = {}
        for module in map(importlib.import_module, self.modules("core")):
            listed = getattr(module, "__all__", None)
            for name in listed or _own_names(module):
                names.setdefault(name, getattr(module, name))
            if listed and module.__name__ == "core":
                break
        return names


def _own_names(module: ModuleType) -> list[str]:
    return [
        name
        for name, value in vars(module).items()
        if not name.startswith("_")
        and not isinstance(value, ModuleType)
        and (not callable(value) or _in_packages(getattr(value, "__module__", None) or ""))
        and type(value).__module__ not in ("__future__", "typing")
    ]


def _in_packages(module: str) -> bool:
    return module.partition(".")[0] in PACKAGES


@dataclass(frozen=True, eq=False)
class _Finder:
    """Finds modules among the sources in `folder`, and adds each file asked for to `sought`."""

    code: CourseCode
    folder: str
    sought: set[str]

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not self.folder and not _in_packages(name):
            return None
        stem = self.folder + name.replace(".", "/")
        is_package = any(source.startswith(f"{stem}/") for source in self.code.sources)
        source = f"{stem}/__init__.py" if is_package else f"{stem}.py"
        self.sought.add(source)  # A missing file counts, since adding it may change the result.
        if not is_package and source not in self.code.sources:
            if self.folder:
                return None
            raise ModuleNotFoundError(f"No module named '{name}'", name=name)
        origin = str(self.code.root / source)
        loader = SourceOnlyLoader(name, origin, self.code.sources.get(source, b""))
        spec = ModuleSpec(name, loader, origin=origin, is_package=is_package)
        spec.has_location = True
        return spec


def root_of_scene_file(path: Path) -> Path | None:
    """Returns the course's root, if the file is somewhere under its `scenes/`."""
    return next((p.parent for p in path.resolve().parents if p.name == "scenes"), None)
