"""A chemical equation must balance, unless the lesson plainly shows it unbalanced."""

import pytest

from tests.plan.lessons import read

FRONT = "---\nvalues:\n  n: 2\n---\n"
START = r"$$\ce{H2 + O2 -> H2O}$$"
STEP = r"$$\ce{H2 + O2 -> 2H2O}$$"
BALANCED = r"$$\ce{2H2 + O2 -> 2H2O}$$"


def faults(folder, *paragraphs, **options):
    findings = read(folder, "\n\n".join(paragraphs), **{"front": FRONT, **options}).findings
    return [finding.message for finding in findings]


@pytest.mark.parametrize(
    "equation",
    [
        "CH4 + {{ n }}O2 -> CO2 + {{ n }}H2O",
        "2Al + 3H2SO4(aq) -> Al2(SO4)3 + 3H2 ^",
        "CuSO4.5H2O <=> CuSO4 + 5H2O",
        "MnO4- + 8H+ + 5e- -> Mn^2+ + 4H2O",
        "Cu^2+ + 4NH3 -> [Cu(NH3)4]^2+",
        "H2 + 1/2O2 -> H2O + heat",
        "^235_92U + ^1_0n -> ^141_56Ba + ^92_36Kr + 3^1_0n",
        "^14C -> ^14N + e-",
        r"^238U -> ^234Th + \alpha",
        # These have nothing to count, or only say what becomes what.
        r"\_H2 + O2 -> \_H2O",
        "aH2 + bO2 -> cH2O",
        "HA + OH- -> A-",
        "N2 -> NH3",
        "CH3CH2OH ->[KMnO4] CH3CHO + H2O",
    ],
)
def test_passes(tmp_path, equation):
    assert faults(tmp_path, rf"$$\ce{{{equation}}}$$") == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (START, "O is 2 on the left and 1 on the right"),
        (r"$\ce{Zn + HCl -> ZnCl2}$", "H is 1 on the left and 0 on the right"),
        (r"$\ce{Cu + Ag+ -> Cu^2+ + Ag}$", "the charge is 1 on the left and 2"),
        (r"$\ce{Fe^3+ + 2e- -> Fe^2+}$", "the charge is 1 on the left and 2"),
        (r"$\ce{^238_92U -> ^235_90Th + ^4_2He}$", "the mass number is 238 on the left and 239"),
        (r"$\ce{^14_7C}$", "the atomic number of C is 6, not 7"),
        (r"$\mathrm{Mg + O_2 -> 2MgO}$", "Mg is 1 on the left and 2"),
        (r"$\text{N}_2 + 2\text{H}_2 \rightleftharpoons 2\text{NH}_3$", "H is 4 on the left and 6"),
        ("So Mg + O₂ → MgO here.", "O is 2 on the left and 1"),
        (f"The balanced equation is this.\n\n{START}", "does not balance"),
        (f"Weigh it on a balance.\n\n{START}", "does not balance"),
        (f"{BALANCED}\n\nOnce more.\n\n{STEP}", "H is 2 on the left and 4"),
        (f"Balance this.\n\n{START}\n\nWe get this.\n\n{STEP}", "H is 2 on the left and 4"),
    ],
)
def test_is_refused(tmp_path, text, cause):
    (message,) = faults(tmp_path, text)
    assert cause in message


def test_a_changed_value_can_unbalance_it(tmp_path):
    text = r"$$\ce{ {{ n }}H2 + O2 -> 2H2O}$$"
    assert "H is 6 on the left and 4" in faults(tmp_path, text, overrides={"n": "3"})[0]


@pytest.mark.parametrize(
    "paragraphs",
    [
        (START, "First the oxygen.", STEP, "Then the hydrogen.", BALANCED),
        ("Balance these.", r"- $\ce{Mg + O2 -> MgO}$", r"- $\ce{Fe + Cl2 -> FeCl3}$", START),
        (STEP, "This is not yet balanced."),
        ("Is this one balanced?", STEP),
        (f"[{STEP}]{{.literal}}",),
        (f"::: question\nWhich?\n\n- [ ] {STEP[1:-1]}\n- [x] $\\ce{{C + O2 -> CO2}}$\n:::",),
    ],
)
def test_a_lesson_on_balancing_is_not_refused(tmp_path, paragraphs):
    assert faults(tmp_path, *paragraphs) == []


def test_plain_notes_still_build(tmp_path):
    checked = read(tmp_path, START)
    assert checked.plan
    assert [finding.severity for finding in checked.findings] == ["warning"]
