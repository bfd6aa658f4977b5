import re
import subprocess
import sys
from pathlib import Path

import pytest
from distributed import LocalCluster

RECIPE = Path(__file__).parents[2] / "docs/library.md"


@pytest.mark.slow
def test_the_documented_recipe_converts_a_corpus_in_order(tmp_path, converter):
    script = tmp_path / "convert_corpus.py"
    script.write_text(re.search(r"```python\n(import sys.*?)```", RECIPE.read_text("utf-8"), re.DOTALL)[1])
    parts = [[f"mama gedara yanawa {part} {line}" for line in range(20)] + ["", "oya 😀"] for part in range(3)]
    for number, lines in enumerate(parts):
        (tmp_path / f"in-{number}.txt").write_text("\n".join(lines) + "\n", "utf-8-sig", newline="\r\n")

    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:
        arguments = [cluster.scheduler_address, tmp_path / "in-*.txt", tmp_path / "out-*.txt"]
        subprocess.run([sys.executable, script, *arguments], check=True, timeout=300)

    output = "".join(path.read_text("utf-8") for path in sorted(tmp_path.glob("out-*.txt")))
    assert output.splitlines() == [converter.convert(line).text for lines in parts for line in lines]
    assert output.startswith("මම ගෙදර යනවා 0 0\n")
