"""The manual's page on Python does what it shows."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import sharklab

PAGE = Path(__file__).parents[3] / "docs" / "python.md"


def blocks(language):
    return re.findall(f"```{language}\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)


def test_the_page_goes_from_a_problem_to_a_graded_homework_as_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    for block in blocks("(?:python|toml)"):
        Path(block.splitlines()[0].removeprefix("# ")).write_text(block, encoding="utf-8")

    session = doctest.DocTestParser().get_doctest("".join(blocks("pycon")), {}, PAGE.name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(session)
    assert attempted > 0 and failed == 0

    commands = [line.split() for block in blocks("sh") for line in block.splitlines() if line.startswith("sharklab")]
    for command in commands:
        subprocess.run([sys.executable, "-m", *command], check=True)
    assert all(Path(name).stat().st_size for name in ["marks.csv", "field.html", "runs.jsonl"])


def test_the_packages_own_example_holds():
    assert doctest.testmod(sharklab) == (0, 2)
