"""The wheel's command, with plugins."""

import json
import signal
import subprocess
import sys
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

COMMAND = Path(sys.executable).with_name("sharklab")
PLUGIN = '''
import sharklab
from prices import DOUBLING

class Climb:
    initial_state = 1
    def __init__(self, top): self.top = top
    def actions(self, n): return [name for name in ["add", "double"] if self.result(n, name) <= self.top]
    def result(self, n, action): return n + 1 if action == "add" else 2 * n
    def cost(self, n, action, after): return 1 if action == "add" else DOUBLING
    def is_goal(self, n): return n == self.top

@sharklab.game("climb", generate=lambda size, random: str((size or 5) * 10 + random.randrange(10)))
def read(text):
    """from 1 to a number"""
    print("reading")
    return Climb(int(text))

@sharklab.strategy
def last_first(run):
    stack = [run.start()]
    while stack:
        stack += [child for child in run.expand(stack.pop()) if child.is_best]

@sharklab.heuristic
def gap(n, problem):
    return problem.top - n

@sharklab.heuristic
def fish(state):
    return state["left"]

@sharklab.strategy
def endless(run):
    print("searching", flush=True)
    while True:
        run.start()

@sharklab.strategy
def spinner(run):
    while True:
        pass

@sharklab.strategy
def faulty(run):
    return {}["key"]
'''


@pytest.fixture
def run(tmp_path):
    (tmp_path / "climb.py").write_text(PLUGIN)
    (tmp_path / "prices.py").write_text("DOUBLING = 1.5")
    (tmp_path / "ten.toml").write_text(
        'game = "climb"\nboard = "10"\nstrategies = ["ucs", "last-first"]\n[expect]\nanswer = 5\n'
    )

    def run(arguments, code=0):
        done = subprocess.run(
            [COMMAND, *arguments.split()], cwd=tmp_path, capture_output=True, text=True, timeout=120, check=False
        )
        assert done.returncode == code, done.stderr
        return done

    return run


def test_the_command_needs_no_plugin(run):
    assert run("solve teenage-sample-3").stdout == "76\n"
    assert "Usage: sharklab" in run("nonsense", 2).stderr


def test_it_reads_standard_input_and_checks_a_solution_with_only_its_own_environment():
    def output(*arguments):
        board, environment = "3\n0 0 1\n0 0 0\n0 9 0\n", {"PATH": str(COMMAND.parent)}
        return subprocess.check_output([COMMAND, *arguments], input=board, env=environment, text=True)

    assert output("solve") == "3\n"
    assert "class Pane" in output("graph", "--format", "html")
    assert "Passed" in output(
        "check", "16236", Path(__file__).parents[2] / "cli/tests/programs/baby.py", "--boards", "5"
    )


def test_a_problem_in_python_has_scenarios_traces_graphs_and_snapshots(run, tmp_path):
    assert json.loads(run("solve ten.toml --plugin climb.py --format json").stdout)["moves"] == [
        "add",
        "double",
        "add",
        "double",
    ]
    assert "from 1 to a number" in run("--plugin=climb.py list games").stdout
    assert "Best total: 5." in run("trace ten.toml --tree --plugin climb.py").stdout
    assert run("graph ten.toml -s last-first --plugin climb.py").stdout.startswith("digraph")
    snapshot = run("snapshot ten.toml --plugin climb.py").stdout
    assert "Answer: 5, proved" in snapshot and "last-first" in snapshot
    (tmp_path / "prices.py").write_text("DOUBLING = 1.25")
    assert "expected 5, but auto has 4.5" in run("solve ten.toml --plugin climb.py", 1).stderr


def test_heuristics_and_strategies_work_on_any_game(run):
    assert "Admissible: no" in run("audit ten.toml --heuristic gap --plugin climb.py", 1).stdout
    assert run("solve teenage-sample-3 -s last-first --plugin climb.py").stdout == "76\n"
    search = "solve baby-sample-3 --set choice=any --format json --plugin climb.py -s astar:h="
    assert json.loads(run(search + "fish").stdout)["expanded"] == json.loads(run(search + "left").stdout)["expanded"]


@pytest.mark.parametrize("changed", ["climb.py", "prices.py", "imported_later.py"])
def test_a_journal_knows_when_the_plugin_or_what_it_imports_has_changed(run, tmp_path, changed):
    sweep = "compare --game climb --sizes 2..3 --boards 2 -s ucs -s last-first --journal runs.jsonl --plugin climb.py"
    (tmp_path / "imported_later.py").touch()
    run(sweep)
    assert "has 8 of the 8 runs already" in run(sweep).stderr
    (tmp_path / changed).write_text((tmp_path / changed).read_text() + "\n# A change.\n")
    assert "has 8 runs by another build of this program or its plugins" in run(sweep).stderr


def test_a_strategy_that_never_returns_fails_its_own_row(run):
    done = run("compare ten.toml -s spinner -s ucs --max-time 200ms --format json --plugin climb.py")
    assert [(row["stop"], row["answer"]) for row in json.loads(done.stdout)["runs"]] == [
        ("time", None),
        ("finished", 5),
    ]


def test_an_exception_is_shown_with_its_traceback_and_fails_its_own_row(run):
    done = run("compare ten.toml -s faulty -s ucs --format json --plugin climb.py", 2)
    assert [row["stop"] for row in json.loads(done.stdout)["runs"]] == ["error", "finished"]
    assert 'return {}["key"]' in done.stderr


def test_a_bad_plugin_or_board_is_named(run, tmp_path):
    (tmp_path / "empty.py").write_text("")
    (tmp_path / "typo.py").write_text("def (")
    (tmp_path / "word.txt").write_text("ten")
    assert "the plugin none.py is no file" in run("list --plugin none.py", 2).stderr
    assert "adds nothing" in run("list --plugin empty.py", 2).stderr
    assert "SyntaxError" in run("list --plugin typo.py", 2).stderr
    assert "invalid literal" in run("solve word.txt --game climb --plugin climb.py", 2).stderr
    run("solve ten.toml --plugin climb.py -o climb.py", 2)
    assert (tmp_path / "climb.py").read_text() == PLUGIN


def test_the_lab_races_a_plugin_on_several_threads_at_once(run, tmp_path):
    arguments = [COMMAND, "serve", "ten.toml", "--port", "0", "--no-open", "--plugin", "climb.py"]
    with subprocess.Popen(arguments, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        address = server.stdout.readline().strip()

        def race(top):
            request = {"race": {"input": {"text": str(top)}, "strategies": ["last-first", "astar:h=gap"]}}
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with opener.open(f"{address}ask/{top}", json.dumps(request).encode(), timeout=60) as reply:
                return json.loads(reply.readlines()[-1])["done"]["value"]["rows"][0]["answer"]

        try:
            with ThreadPoolExecutor(4) as pool:
                assert list(pool.map(race, [10, 16, 64, 65])) == [5, 5.5, 8.5, 9.5]
        finally:
            server.terminate()


def test_ctrl_c_ends_the_command_as_it_does_without_python(run, tmp_path):
    arguments = [COMMAND, "solve", "ten.toml", "-s", "endless", "--plugin", "climb.py", "--max-time", "60s"]
    with subprocess.Popen(arguments, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        assert "searching\n" in process.stderr
        process.send_signal(signal.SIGINT)
        errors = process.stderr.read()
    assert process.returncode == -signal.SIGINT
    assert "was interrupted" in errors and "Traceback" not in errors
