"""Lets a limit end Python code that waits, as on a lock, for input or in a sleep."""

import signal
import threading


def listen() -> None:
    """Gives a handler to the signal that the native half then sends. By default that signal is ignored, and wakes nothing."""
    is_possible = hasattr(signal, "SIGURG") and threading.current_thread() is threading.main_thread()
    if is_possible and signal.getsignal(signal.SIGURG) == signal.SIG_DFL:
        signal.signal(signal.SIGURG, lambda *_: None)
