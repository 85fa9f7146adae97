from lessonreel.stage.figure.tones import give_tones
from lessonreel.stage.testing import rehearse
from lessonreel.stage.theme import current_theme, use_theme
from tests.figures.blocks import block_of, cues_of, figure


def test_labels_share_a_colour_only_if_they_name_the_same_quantity():
    parts = """
        one: arrow from=[0, 1] to=[0, 0] label="?"
        two: arrow from=[0, 1] to=[1, 0] label="?"
        three: arrow from=[0, 1] to=[2, 0] label="cost"
        four: arrow from=[0, 1] to=[3, 0] label="cost"
    """
    theme = current_theme()
    one, two, three, four = (s.tone for s in give_tones(block_of(figure(parts)).picture.parts))
    use_theme(theme)
    assert one != two
    assert three == four


def test_a_label_on_a_bright_box_stays_readable_while_another_part_is_pointed_at():
    parts = """
        card: box at=[0, 0] width=4 height=2 color=yellow fill=100% label="cost"
        spot: dot at=[4, 0]
    """
    block = block_of(figure(parts, "Look at [the dot]{point=spot} now."))
    rests = rehearse(block.picture, cues=cues_of(block), size=None)
    assert len(rests) > 1
    assert [rest.layout_faults for rest in rests] == [()] * len(rests)
