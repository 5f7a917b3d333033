"""The `sharklab` command of the wheel, which loads its plugins and then hands over to the native one."""

from __future__ import annotations

import contextlib
import importlib.util
import signal
import sys
import traceback
from importlib.machinery import SourceFileLoader
from pathlib import Path

from . import _native, _plugins, _waking

_BAD_INPUT = 2


def main() -> int:
    """Runs the command that the process's arguments name, and gives its exit code."""
    # The command answers Ctrl-C by itself, with the result so far.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    _waking.listen()
    arguments = sys.argv[1:]
    plugins = _plugins_in(arguments)
    # What a plugin prints must not end up in a result.
    with contextlib.redirect_stdout(sys.stderr):
        for plugin in plugins:
            if complaint := _load(plugin):
                print(f"error: {_native.printable(f'the plugin {plugin} {complaint}')}", file=sys.stderr)
                return _BAD_INPUT
        registered = (_plugins.families, _plugins.strategies, _plugins.heuristics)
        return _native.run_command(["sharklab", *arguments], _code_files(plugins), *registered)


def _plugins_in(arguments: list[str]) -> list[Path]:
    """The native command checks the arguments, but needs the plugins' names in order to do so."""
    own = arguments[: arguments.index("--")] if "--" in arguments else arguments
    names = [name for flag, name in zip(own, own[1:]) if flag == "--plugin"]
    names += [flag.removeprefix("--plugin=") for flag in own if flag.startswith("--plugin=")]
    return [Path(name) for name in names]


def _count_registered() -> int:
    return len(_plugins.families) + len(_plugins.strategies) + len(_plugins.heuristics)


def _load(plugin: Path) -> str | None:
    """Runs a file as a module, which can import those beside it. Says what is wrong with it, if anything."""
    if not plugin.is_file():
        return "is no file"
    # Python takes cached code for current if a file has the same size and second, which an edit can leave as they were.
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(plugin.resolve().parent))
    name = f"sharklab_plugin_{len(sys.modules)}"
    spec = importlib.util.spec_from_loader(name, loader := SourceFileLoader(name, str(plugin)))
    assert spec is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    before = _count_registered()
    try:
        loader.exec_module(module)
    except (Exception, SystemExit):  # noqa: BLE001
        traceback.print_exc()
        return "could not be loaded"
    if _count_registered() == before:
        return "adds nothing; mark a function with @sharklab.game(NAME), @sharklab.strategy or @sharklab.heuristic"
    return None


def _code_files(plugins: list[Path]) -> list[str]:
    """This package and each plugin, with what has been imported from its folder or may be later, as by a reader."""
    folders = [path.resolve().parent for path in [Path(__file__), *plugins]]
    files = [getattr(module, "__file__", None) for module in list(sys.modules.values())]
    paths = [Path(file).resolve() for file in files if isinstance(file, str)]
    for folder in folders:
        paths += folder.glob("*.py")
        paths += (path for package in folder.glob("*/__init__.py") for path in package.parent.rglob("*.py"))
    return sorted({str(path) for path in paths if path.is_file() and any(map(path.is_relative_to, folders))})
