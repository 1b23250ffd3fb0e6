"""Makes a dynamic provider safe to deploy. See docs/dynamic-providers.md."""

from __future__ import annotations

import uuid
from collections.abc import Callable, Iterable
from typing import Any

from pulumi import dynamic

from ..core.values import plain
from . import state
from .messages import GuardError, describe, scrub, warn
from .rollback import rolled_back_on_failure, undo
from .state import Properties, Upgrade
from .validation import Check, Validation, has_unknown

__all__ = ["GuardedProvider", "undo"]


def _sentence(path: str, reason: str) -> str:
    return plain(f"{path}: {reason}" if path else reason)


class GuardedProvider(dynamic.ResourceProvider):
    """Wraps a provider: validates its inputs, cleans its outputs, rolls back a failed create and versions its state.

    `inputs` is a dataclass, a TypedDict or a pydantic model. Each of `checks` takes the inputs and yields
    (property, reason) for what is wrong. Each of `upgrades` turns stored state of one version into the next.
    """

    # Stacks store this class by its import path, with what __getstate__ returns. Neither may ever change.

    def __init__(
        self,
        provider: dynamic.ResourceProvider,
        *,
        inputs: type | None = None,
        checks: Iterable[Check] = (),
        upgrades: Iterable[Upgrade] = (),
    ) -> None:
        self._provider = provider
        self._upgrades = list(upgrades)
        self._validation = Validation(inputs, list(checks))

    def __getstate__(self) -> dict[str, Any]:
        packed = self._validation.pack()
        return {"format": 1, "provider": self._provider, "upgrades": self._upgrades, "validation": packed}

    def __setstate__(self, stored: dict[str, Any]) -> None:
        if stored["format"] != 1:
            raise GuardError("this resource was deployed with a newer crossguard-preflight; upgrade that package")
        self._provider, self._upgrades = stored["provider"], stored["upgrades"]
        self._validation = Validation.packed(stored["validation"])

    @property
    def serialize_as_secret_always(self) -> bool:  # type: ignore[override]
        return getattr(self._provider, "serialize_as_secret_always", True)

    def configure(self, req: dynamic.ConfigureRequest) -> None:
        self._provider.configure(req)

    def check(self, _olds: Properties, news: Properties) -> dynamic.CheckResult:
        inputs = self._validation.normalise(state.visible(news))
        failures = self._validation.failures(inputs)
        try:
            state.version_of(_olds, self._upgrades)
            if not failures and type(self._provider).check is not dynamic.ResourceProvider.check:
                inputs, failures = self._own_check(self._current(_olds) if _olds else {}, inputs)
        except GuardError as error:
            failures = [("", str(error))]
        # The property goes into the reason: told which one failed, the engine prints its value, secret or not.
        unnamed = [dynamic.CheckFailure("", _sentence(*failure)) for failure in failures]
        return dynamic.CheckResult(self._stamped(inputs), unnamed)

    def _own_check(self, olds: Properties, inputs: Properties) -> tuple[Properties, list[tuple[str, str]]]:
        try:
            result = self._provider.check(olds, state.visible(inputs))
        except Exception as error:
            # Code that trips over an unknown gets its say when the value is known.
            return inputs, [] if has_unknown(inputs) else [("", f"check raised {describe(error, inputs)}")]
        failures = [(f.property, scrub(f.reason, inputs)) for f in getattr(result, "failures", None) or ()]
        checked = getattr(result, "inputs", None)
        return inputs if checked is None else state.visible(checked), failures

    def diff(self, _id: str, _olds: Properties, _news: Properties) -> dynamic.DiffResult:
        result = self._diff(_id, _olds, _news)
        if result.changes is False and self._outdated(_olds):
            # Refresh and delete use the stored provider and state, which only an update rewrites.
            return dynamic.DiffResult(changes=True)
        return result

    def create(self, props: Properties) -> dynamic.CreateResult:
        inputs = self._valid(props)
        with rolled_back_on_failure(inputs):
            result = self._provider.create(state.visible(inputs))
        # The resource exists now. Failing from here on would lose it, so whatever came back is made storable.
        id_ = state.usable_id(getattr(result, "id", None))
        if not id_:
            id_ = f"unnamed-{uuid.uuid4()}"
            warn(f"create returned no usable id, so the resource is recorded as {id_}")
        return dynamic.CreateResult(id_, state.with_echoes(self._stored(getattr(result, "outs", None)), inputs))

    def update(self, _id: str, _olds: Properties, _news: Properties) -> dynamic.UpdateResult:
        inputs = self._valid(_news)
        outs = None
        if not (self._outdated(_olds) and self._diff(_id, _olds, _news).changes is False):
            outs = getattr(
                self._call(self._provider.update, _id, self._current(_olds), state.visible(inputs)), "outs", None
            )
        outs = outs or state.carried_over(self._current(_olds), _olds.get(state.ECHOES_KEY, ()), inputs)
        return dynamic.UpdateResult(state.with_echoes(self._stored(outs), inputs))

    def read(self, id_: str, props: Properties) -> dynamic.ReadResult:
        # Without a version these are the inputs of an import, which today's program wrote.
        stored = self._stamped({}) | props
        result = self._call(self._provider.read, id_, self._current(stored)) or dynamic.ReadResult()
        if result.id == "" or (result.id is None and result.outs == {}):
            return dynamic.ReadResult("", {})
        outs = self._current(stored) if result.outs is None else result.outs
        inputs = None if result.inputs is None else self._stored(result.inputs)
        echoes = {key: value for key, value in props.items() if key == state.ECHOES_KEY}
        return dynamic.ReadResult(state.usable_id(result.id) or id_, self._stored(outs) | echoes, inputs)

    def delete(self, _id: str, _props: Properties) -> None:
        self._call(self._provider.delete, _id, self._current(_props))

    def _call(self, method: Callable[..., Any], id_: str, *properties: Properties) -> Any:
        as_given = [dict(each) for each in properties]  # The provider may pop a password before it fails.
        try:
            return method(id_, *properties)
        except Exception as error:
            raise GuardError(f"{method.__name__} failed with {describe(error, *as_given)}") from None

    def _valid(self, props: Properties) -> Properties:
        inputs = self._validation.normalise(state.visible(props))
        if failures := self._validation.failures(inputs):
            raise GuardError("; ".join(_sentence(*failure) for failure in failures))
        return inputs

    def _diff(self, id_: str, olds: Properties, news: Properties) -> dynamic.DiffResult:
        """Both sides get the same defaults, or adding the guard would look like a change of inputs."""
        sides = map(self._validation.normalise, (self._current(olds), state.visible(news)))
        return self._call(self._provider.diff, id_, *sides) or dynamic.DiffResult()

    def _current(self, stored: Properties) -> Properties:
        return state.upgraded(stored, self._upgrades)

    def _outdated(self, stored: Properties) -> bool:
        return stored.get(state.VERSION_KEY) != len(self._upgrades)

    def _stamped(self, properties: Properties) -> Properties:
        return {**properties, state.VERSION_KEY: len(self._upgrades)}

    def _stored(self, outs: Any) -> Properties:
        return self._stamped(state.storable(outs))
