"""What this process counts for Prometheus. A label is a fixed word, and never names a person or a chat."""

from prometheus_client import Counter, Gauge, Histogram

HANDLING = Histogram(
    "codenames_update_seconds",
    "From taking up an update to its commit",
    ["service"],
    buckets=(0.005, 0.02, 0.1, 0.5, 2),
)
DELIVERED = Counter("codenames_messages", "Messages sent or edited", ["service"])
UNCONFIRMED = Counter("codenames_unconfirmed", "Messages counted as sent with no answer", ["service"])
SET_ASIDE = Counter("codenames_set_aside", "Updates and messages that kept failing", ["service", "queue"])
WAITING = Gauge("codenames_waiting_chats", "Chats with work in a queue", ["service", "queue"])
ALARMS = Gauge("codenames_alarms", "Alarms that are set: about one for each open game", ["service"])
SILENCE = Gauge("codenames_unheard_seconds", "Since any worker could last hear the service", ["service"])
OLDEST = Gauge("codenames_oldest_waiting_seconds", "The age of a queue's oldest item", ["service", "queue"])
PLAYERS = Gauge("codenames_players", "People who made a move in the last day or week", ["period"])
GAMES = Gauge("codenames_games", "All games ever begun, finished and abandoned", ["mode", "stage"])
REPORTS = Gauge("codenames_open_reports", "Reports about players that the host has not closed")
