"""The base of every value in the game."""

from typing import Self

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    # Validation errors would otherwise quote their input, and the input can be a key.
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True, defer_build=True)

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)
