"""As much of a notebook's file as a video needs."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ValidationError

from lessonreel.base.findings import Finding, Refusal
from lessonreel.base.places import first_line_of
from lessonreel.base.textfile import display_name, read_text

MAX_BYTES = 100_000_000


def _joined(given: object) -> object:
    """A notebook may keep any text as a list of its lines."""
    is_lines = isinstance(given, list) and all(isinstance(line, str) for line in given)
    return "".join(given) if is_lines and isinstance(given, list) else given


Lines = Annotated[str, BeforeValidator(_joined)]
Bundle = dict[str, Annotated[Any, BeforeValidator(_joined)]]
"""One thing in several media types."""


class Output(BaseModel):
    output_type: str
    name: str = ""  # of a stream
    text: Lines = ""
    data: Bundle = {}
    ename: str = ""
    evalue: str = ""


class Folding(BaseModel):
    source_hidden: bool = False
    outputs_hidden: bool = False


class CellSettings(BaseModel):
    tags: list[str] = []
    jupyter: Folding = Folding()


class Cell(BaseModel):
    cell_type: str
    source: Lines = ""
    metadata: CellSettings = CellSettings()
    outputs: list[Output] = []
    attachments: dict[str, Bundle] | None = None


class Kernel(BaseModel):
    language: str = ""
    name: str = ""


class Settings(BaseModel):
    kernelspec: Kernel = Kernel()
    language_info: Kernel = Kernel()


class Notebook(BaseModel):
    cells: list[Cell]
    metadata: Settings = Settings()

    @property
    def language(self) -> str:
        named = self.metadata.kernelspec.language or self.metadata.language_info.name
        return named.lower() or "python"


def read_notebook(path: Path) -> Notebook:
    try:
        return Notebook.model_validate_json(read_text(path, MAX_BYTES))
    except ValidationError as invalid:
        error = invalid.errors()[0]
    match error["loc"]:
        case ("cells", int(index), *inner):
            line, what = first_line_of(index + 1), ".".join(map(str, inner)) or "the cell"
        case keys:
            line, what = 0, ".".join(map(str, keys)) or "the file"
    cause = f"{what}: {error['msg'][:1].lower()}{error['msg'][1:]}"
    message = f"this is not a notebook of format 4 ({cause}); open it in Jupyter and save it again"
    raise Refusal(Finding(display_name(path), line, message))
