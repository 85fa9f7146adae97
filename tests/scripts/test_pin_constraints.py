import subprocess
import sys

from tests.conftest import REPOSITORY


def test_pinning_again_keeps_the_markers(tmp_path):
    marked = (
        "# Old machines have no later wheel.\n"
        'onnxruntime=={}; python_version >= "3"\n'
        'onnxruntime==1.0; python_version < "3"\n\n'
    )
    (tmp_path / "constraints.txt").write_text(marked.format("1.5") + "av==17\ngone==1\n")
    script = REPOSITORY / "scripts/pin_constraints.py"
    subprocess.run([sys.executable, script], cwd=tmp_path, input=b"av==18\nonnxruntime==1.6\n")
    assert (tmp_path / "constraints.txt").read_text() == marked.format("1.6") + "av==18\n"
