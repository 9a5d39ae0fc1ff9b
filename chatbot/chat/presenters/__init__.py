"""Turning the events of use cases into messages, for a group or for one reader."""
