"""Any picture but a figure: its scene is played again, and shown smaller beside the question."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pkgutil import resolve_name

from lessonreel.base.blocks import BUILT_IN
from lessonreel.base.directions import KEYS, MOVE_KEYS, Rest, directions_in, part_name, rests
from lessonreel.base.pictures import Beside, Illustration, Replay, SceneCue
from lessonreel.plan.blocks.arguments import bind_cue, choices_tail
from lessonreel.plan.blocks.exhibits import exhibit
from lessonreel.plan.blocks.questions.pictures.source import (
    Asked,
    Source,
    refuse_showing_again,
    spans_in,
)
from lessonreel.plan.blocks.questions.written import Written
from lessonreel.plan.blocks.scenes import flattened, scene_block
from lessonreel.plan.blocks.sections import section_blocks
from lessonreel.plan.context import Context
from lessonreel.plan.history import Shown
from lessonreel.plan.model import Block, Still
from lessonreel.plan.text.pieces import CueMark
from lessonreel.script import tree
from lessonreel.values.canonical import encode

_UNNARRATED = ("say", "check", "pause")


class SceneSource(Source):
    """A course's own scene goes on taking its cues, and directions for its parts."""

    def __init__(self, written: Written, kept: Shown, context: Context) -> None:
        super().__init__(written)
        self._kept = kept
        is_built_in = kept.block.scene in BUILT_IN
        self._scene = None if is_built_in else context.catalogue().get(kept.block.scene)
        self._is_sound = is_built_in or bool(self._scene)
        self.keys = [key for key in KEYS if key != "set" and not is_built_in]

    def start(self, context: Context, varied: Collection[str]) -> Rest:
        kept = self._kept
        if not self._is_sound:
            return Rest()
        block, later = kept.block, kept.later
        if varied and not _is_fixed(kept):
            block = _planned_again(kept, (), context)
            later = _cues_of(_planned_again(kept, kept.words, context)) if kept.words else ()
            later = later[len(block.cues) :]
        self._replay = replace(replay_of(block, context), later=later, played=len(later))
        return rests(directions_in(given for _, given in (*self._replay.cues, *later)))[-1]

    def read_cue(self, mark: CueMark, context: Context) -> Mapping[str, object] | None:
        if not self._scene:
            return super().read_cue(mark, context) if self._is_sound else None
        return bind_cue(mark, self._scene.cues, self._scene.name, context)

    def still(self, asked: Asked, context: Context) -> Still | None:
        if not self._is_sound:
            return None
        if scene := self._scene:
            refuse_showing_again(asked, scene.parts, context)
            for mark in (*asked.prompt, *asked.explanation):
                for name in map(part_name, mark.direction.targets if mark.direction else ()):
                    if name not in scene.parts:
                        message = f"unknown part '{name}' of {scene.name}"
                        context.report.error(mark.line, message + choices_tail(name, scene.parts))
        context.use(asked.scope)
        later = list(self._replay.later)
        for mark in asked.prompt:
            given = {"direction": mark.direction} if mark.direction else None
            later.append((mark.name, given or self.read_cue(mark, context) or {}))
        replay = replace(self._replay, later=tuple(later), played=len(later))
        return Still(replay, b"" if _is_fixed(self._kept) else encode(replay))

    def beside(
        self, asking: Sequence[SceneCue], answering: Sequence[SceneCue], context: Context
    ) -> Beside | None:
        if not self._is_sound:
            return None
        kept, written = self._kept, self.written
        later = (*kept.later, *asking, *answering)
        words = (*kept.words, *written.prompt, *written.explanation) if self._scene else ()
        context.history.pictures.append(replace(kept, line=written.line, words=words, later=later))
        return Beside(replace(replay_of(kept.block, context), later=later, played=len(kept.later)))


def replay_of(block: Block, context: Context) -> Replay:
    if block.scene in BUILT_IN:
        scene_class = BUILT_IN[block.scene].scene_class
    else:
        scene_class = f"{context.catalogue()[block.scene].module}:{block.scene}"
    return Replay(scene_class, block.arguments, block.picture, _cues_of(block))


def _cues_of(block: Block) -> tuple[SceneCue, ...]:
    return tuple((cue.name, cue.arguments) for cue in block.cues)


def _is_fixed(kept: Shown) -> bool:
    """Whether no value can change it. An image is not worth reading again for each variant."""
    if not isinstance(kept.block.picture, Illustration):
        return False
    images = (node for node in flattened(kept.nodes) if isinstance(node, tree.Image))
    return not any("{{" in tree.source_text(image.caption) for image in images)


def _planned_again(kept: Shown, words: tree.Nodes, context: Context) -> Block:
    """Plans the picture's block under a variant's values, with `words` after its own."""
    first, block = kept.nodes[0], kept.block
    if isinstance(first, tree.Container):
        node = replace(first, body=tuple(map(_only_cues, flattened((*first.body, *words)))))
        if block.scene not in BUILT_IN:
            paragraphs = (each for each in node.body if isinstance(each, tree.Paragraph))
            return scene_block(replace(node, body=tuple(paragraphs)), context)
        reader = resolve_name(f"lessonreel.plan.blocks.{BUILT_IN[block.scene].reader}")
        again: Block = reader(node, (), context)
        return again
    for inner in flattened(kept.nodes):
        if inner.line == block.line and (shown := exhibit(inner, context)):
            return replace(block, picture=shown.picture)
    blocks = section_blocks(kept.nodes, (), context)
    return next((each for each in blocks if each.line == block.line), block)


def _only_cues(node: tree.Node) -> tree.Node:
    """A variant does not narrate the block, so its sentences need be neither made nor true."""
    if not isinstance(node, tree.Paragraph):
        return node
    word = tree.Text(node.line, "A. ")
    spans = (
        tree.Span(span.line, (word,), tuple(a for a in span.attributes if a.key not in _UNNARRATED))
        for span in spans_in(node.content)
        if any(a.key in ("cue", *KEYS, *MOVE_KEYS) for a in span.attributes)
    )
    return replace(node, content=(word, *spans))
