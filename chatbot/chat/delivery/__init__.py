"""Delivering a chat's outbox, in a form that its chat service can take."""
