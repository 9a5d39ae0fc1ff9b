"""The shape of all that is stored: `python -m tests.formats.shapes` saves it for the current format.

A shape has fields, types and defaults. It leaves out class names, docstrings and limits on values.
"""

import json
from pathlib import Path

from pydantic import TypeAdapter

from chatbot.hosting.archive import KINDS
from chatbot.messages.incoming import UPDATE
from chatbot.messages.outgoing import OUTGOING
from chatbot.messages.pushes import Push
from chatbot.store.homes import Chat, Group, PrivateChat
from chatbot.store.migrations import current_format
from engine.replay import ACTIONS

RELEASED = {1, 2, 3}  # Their files never change.
KEPT = ("type", "const", "enum", "default", "required", "format")
NESTED = ("items", "prefixItems", "anyOf", "oneOf", "additionalProperties", "propertyNames")


def shapes():
    schemas = {
        f"{kind.kind} {kind.__name__}" if issubclass(kind, Chat) else kind.kind: kind.model_json_schema(
            mode="serialization"
        )
        for kind in (*KINDS, Group, PrivateChat)
    }
    for schema in schemas.values():
        del schema["properties"]["format"]
    for name, items in (("inbox", UPDATE), ("outbox", OUTGOING)):
        schemas[name] = items.json_schema(mode="serialization")
    schemas["push"] = Push.model_json_schema(mode="serialization")
    schemas |= {f"action {name}": TypeAdapter(kind).json_schema() for name, kind in ACTIONS.items()}
    return {name: list(_lines("", schema, schema.get("$defs"))) for name, schema in schemas.items()}


def file_of(version):
    return Path(__file__).with_name(f"format-{version}.shapes.json")


def _lines(path, node, definitions):
    """One line for each field, so that a difference reads well."""
    if isinstance(node, list):
        for place, each in enumerate(node):
            yield from _lines(f"{path}|{place}", each, definitions)
    elif isinstance(node, dict):
        node = definitions[node["$ref"].rpartition("/")[2]] | node if "$ref" in node else node
        if facts := [f"{name}={node[name]}" for name in KEPT if name in node]:
            yield f"{path}: {' '.join(facts)}"
        for name, each in node.get("properties", {}).items():
            yield from _lines(f"{path}.{name}", each, definitions)
        for name in NESTED:
            yield from _lines(path + "[]" * (not name.endswith("Of")), node.get(name), definitions)


if __name__ == "__main__":
    if current_format() in RELEASED:
        raise SystemExit(f"Format {current_format()} is released. Add a migration first.")
    file_of(current_format()).write_text(json.dumps(shapes(), indent=0) + "\n", "utf-8")
