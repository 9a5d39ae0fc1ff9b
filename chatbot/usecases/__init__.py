"""What a person can do, and what happens by itself.

A use case takes a `Context`, the `Actor` and typed arguments. It changes records, reports events, and returns
data or raises `Refused`. It knows no chat, button or sentence.
"""
