"""The AI partner as a service: its interface, and its offline and model-assisted implementations."""
