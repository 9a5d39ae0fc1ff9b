"""Pydantic models of the daemon's JSON responses."""

from typing import TypeVar

from pydantic import Base64Bytes, BaseModel, ConfigDict, RootModel, ValidationError
from pydantic.alias_generators import to_camel

from chatbot.messages.platform import Failed

Shape = TypeVar("Shape", bound=BaseModel)


class Theirs(BaseModel):
    """A JSON object from the daemon."""

    model_config = ConfigDict(alias_generator=to_camel, hide_input_in_errors=True)


class Error(Theirs):
    code: int
    message: str | None = None
    data: object = None


class Reply(Theirs):
    result: object = None
    error: Error | None = None


class Result(Theirs):
    """What became of a message for one of its recipients."""

    type: str
    token: str | None = None  # The token of a captcha that Signal wants solved.
    retry_after_seconds: int | None = None


class Sent(Theirs):
    timestamp: int
    results: list[Result] | None = None


class Member(Theirs):
    uuid: str | None = None
    number: str | None = None
    is_admin: bool = False


class Group(Theirs):
    id: str
    is_member: bool
    members: list[Member]
    pending_members: list[Member] | None = None
    admins: list[Member] | None = None


class Groups(RootModel[list[Group]]):
    pass


class Devices(RootModel[list[Theirs]]):
    pass


class File(Theirs):
    data: Base64Bytes


def read(shape: type[Shape], answer: object) -> Shape:
    """Return an answer in the given shape, or raise `Failed`."""
    try:
        return shape.model_validate(answer)
    except ValidationError:
        raise Failed(f"The Signal daemon's answer has an unknown shape (for {shape.__name__})") from None
