"""Undoes a create that fails halfway. A Python provider cannot record partial state, so it is this or an orphan."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any

from ..core.values import plain
from .messages import GuardError, describe

_steps: ContextVar[list[tuple[str, Callable[[], object]]]] = ContextVar("undo steps")


def undo(what: str, action: Callable[..., object], /, *args: Any, **kwargs: Any) -> None:
    """Call this in `create` after making `what`: if the create then fails, `action(*args, **kwargs)` removes it.

    `what` is printed as it is, so keep secrets out of it.
    """
    steps = _steps.get(None)
    if steps is None:
        raise RuntimeError("undo() works only inside the create of a provider wrapped in GuardedProvider")
    steps.append((plain(what), partial(action, *args, **kwargs)))


@contextmanager
def rolled_back_on_failure(inputs: dict[str, Any]) -> Iterator[None]:
    steps: list[tuple[str, Callable[[], object]]] = []
    token = _steps.set(steps)
    try:
        yield
    except (Exception, SystemExit) as error:
        undone, left = [], []
        for what, action in reversed(steps):
            try:
                action()
                undone.append(what)
            except Exception as undo_error:
                left.append(f"{what} (its undo failed with {describe(undo_error, inputs)})")
        lines = [f"create failed with {describe(error, inputs)}"]
        lines += [f"Undone: {'; '.join(undone)}"] if undone else []
        lines += [f"Left behind, to remove by hand: {'; '.join(left)}"] if left else []
        raise GuardError("\n".join(lines)) from None
    finally:
        _steps.reset(token)
