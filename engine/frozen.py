"""The base class of every immutable value, and a short way to store a tuple of them."""

from typing import Self

from pydantic import BaseModel, ConfigDict, GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema


class Frozen(BaseModel):
    # Validation errors would otherwise quote their input, and the input can be a key.
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True, defer_build=True)

    def but(self, **changes: object) -> Self:
        """Return a copy with these fields changed. An unknown name or a value of the wrong type fails."""
        values = self.__dict__
        if all(name in values and values[name] is value for name, value in changes.items()):
            return self
        # A copy works out its own cached properties.
        if len(values) > len(names := self.__pydantic_fields__):
            values = {name: values[name] for name in names}
        return self.model_validate(values | changes, strict=True)


class Rows:
    """Marks a tuple of models that is stored without field names: `[["end", "ada", "red", "passed"]]`.

    If there are several models, the first field of each must be the `kind` that tells them apart.
    An empty last value is left out, so it must be that field's default.
    """

    def __init__(self, *models: type[Frozen]) -> None:
        self._names = {
            model.model_fields["kind"].default if len(models) > 1 else None: tuple(model.model_fields)
            for model in models
        }

    def __get_pydantic_core_schema__(self, source: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        dump = core_schema.plain_serializer_function_ser_schema(self._write, when_used="json")
        return core_schema.no_info_before_validator_function(self._read, handler(source), serialization=dump)

    def _write(self, models: tuple[Frozen, ...]) -> list[tuple[object, ...]]:
        rows = [tuple(vars(model).values()) for model in models]
        return [row if row[-1] else row[:-1] for row in rows]

    def _read(self, rows: object) -> object:
        return tuple(map(self._named, rows)) if isinstance(rows, list) else rows

    def _named(self, row: object) -> object:
        if not (isinstance(row, list) and row):
            return row
        names = self._names.get(None) or self._names.get(str(row[0]), ())
        return dict(zip(names[: len(row)], row, strict=True))
