"""Reads a catalogue's Fluent files. A message is parsed on first use, since parsing them all is slow."""

import re
from collections.abc import Iterable, Mapping
from importlib.resources.abc import Traversable
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

_MESSAGE = re.compile(r"^([\w-]+) *=.*(?:\n(?![\w#-]).*)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*([\w-]+)\s*\}")


class FluentFiles:
    """The messages in some folders. Of two with one id, that in the earlier folder counts."""

    def __init__(self, language: str, folders: Iterable[Traversable]) -> None:
        self._bundle = FluentBundle([language], use_isolating=False)
        self._sources: dict[str, list[str]] = {}
        for folder in folders:
            for file in folder.iterdir():
                for found in _MESSAGE.finditer(file.read_text("utf-8")):
                    self._sources.setdefault(found[1], []).append(found[0])

    def wording(self, message: str, arguments: Mapping[str, Any]) -> str:
        self._parse(message)
        pattern = self._bundle.get_message(message).value
        assert pattern is not None
        wording, errors = self._bundle.format_pattern(pattern, dict(arguments))
        if errors:
            raise errors[0]
        return str(wording)

    def _parse(self, message: str) -> None:
        """Parse a message and those that it uses. One with a syntax error gives way to the next folder's."""
        for source in self._sources.get(message, ()):
            if not self._bundle.has_message(message):
                for used in _REFERENCE.findall(source):
                    self._parse(used)
                self._bundle.add_resource(FluentResource(source))
