"""Reading packages back with tools that are not the product's."""

import json
import os
import tarfile
import zipfile
from functools import cache
from pathlib import Path

import pytest
from lxml import etree

from lessonreel.package import export

REPOSITORY = Path(__file__).parents[2]
SCHEMAS = Path(
    os.environ.get("LESSONREEL_SCHEMAS") or REPOSITORY.parent / "shared/schemas"
).resolve()

# Saved by release 0.1.0's player on the sample course. Lesson 1: right, wrong, watched to the end.
# Lesson 2: skipped, right, seen, left at 0:37.
RELEASED_PROGRESS = json.loads(Path(__file__).with_name("progress-0.1.0.json").read_bytes())


def node_module(path):
    found = REPOSITORY / "node_modules" / path
    assert found.exists(), "run `npm install --no-package-lock`, as `make test` does"
    return found


def unpacked(format, course, folder):
    """Every file of the package by name, archives opened, and the notes."""
    exported = export(format, course, folder)
    first = exported.paths[0]
    if zipfile.is_zipfile(first):
        with zipfile.ZipFile(first) as archive:
            assert archive.testzip() is None
            return {name: archive.read(name) for name in archive.namelist()}, exported.notes
    if first.name.endswith(".tar.gz"):
        with tarfile.open(first) as archive:
            return {each.name: archive.extractfile(each).read() for each in archive}, exported.notes
    return files_in(folder), exported.notes


def files_in(folder):
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def xml(data):
    """The root element, with namespaces dropped to keep paths short."""
    root = etree.fromstring(data)
    for element in root.iter():
        element.tag = etree.QName(element).localname
    return root


def documents(files, *endings):
    return [xml(data) for name, data in files.items() if name.endswith(endings)]


@cache
def schema(folder, *names):
    if not SCHEMAS.is_dir():
        absent = (
            f"the standards' schemas are not at {SCHEMAS}; set LESSONREEL_SCHEMAS to their folder"
        )
        if os.environ.get("CI") or os.environ.get("LESSONREEL_SCHEMAS"):
            pytest.fail(absent, pytrace=False)
        pytest.skip(absent)

    class ByName(etree.Resolver):
        def resolve(self, url, _, context):
            return self.resolve_filename(str(SCHEMAS / folder / url.rpartition("/")[2]), context)

    parser = etree.XMLParser(no_network=True)
    parser.resolvers.add(ByName())
    spaces = {n: etree.parse(SCHEMAS / folder / n).getroot().get("targetNamespace") for n in names}
    imports = "".join(f'<import namespace="{s}" schemaLocation="{n}"/>' for n, s in spaces.items())
    wrapper = f'<schema xmlns="http://www.w3.org/2001/XMLSchema">{imports}</schema>'
    return etree.XMLSchema(etree.fromstring(wrapper, parser))
