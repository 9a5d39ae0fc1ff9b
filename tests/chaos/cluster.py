"""Three Redis servers and three sentinels from the files in deploy/, and three workers, on loopback."""

import os
import re
import secrets
import sys
from pathlib import Path
from string import Template

from redis import Redis, Sentinel
from redis.backoff import NoBackoff
from redis.retry import Retry

from chatbot.store.embedded import find_server
from tests.chaos.processes import Process, free_ports, until
from tests.support.telegram_server import TOKEN

DEPLOY = Path(__file__).parents[2] / "deploy"
HOST, NAME = "127.0.0.1", "codenames"


class Cluster:
    def __init__(self, folder, telegram_url):
        self._folder, self.password = folder, secrets.token_hex(16)
        self._login = {"password": self.password, "socket_timeout": 5, "retry": Retry(NoBackoff(), 0)}
        ports = free_ports(6)
        self.servers = {port: self._server(port, ports[0]) for port in ports[:3]}
        self.sentinels = {port: self._sentinel(port, ports[0]) for port in ports[3:]}
        self.workers = [self._worker(number, telegram_url) for number in (1, 2, 3)]
        self._asking = Sentinel([(HOST, port) for port in self.sentinels], sentinel_kwargs=self._login)
        self.redis = self._asking.master_for(NAME, decode_responses=True, **self._login)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for process in (*self.workers, *self.sentinels.values(), *self.servers.values()):
            process.kill()

    def start(self):
        for process in (*self.servers.values(), *self.workers):
            process.start()
        until(lambda: self.redis_at(next(iter(self.servers))).info()["connected_slaves"] == 2, "replicas")
        for process in self.sentinels.values():
            process.start()
        until(self.is_whole, "the sentinels to meet")

    def primary(self):
        """Its port."""
        return until(lambda: self._asking.discover_master(NAME), "a primary")[1]

    def redis_at(self, port):
        return Redis(HOST, port, **self._login)

    def replica_offsets(self):
        info = self.redis.info("replication")
        replicas = [info[f"slave{number}"] for number in range(info.get("connected_slaves", 0))]
        return [replica["offset"] for replica in replicas if replica["state"] == "online"]

    def is_whole(self):
        views = [sentinel.sentinel_master(NAME) for sentinel in self._asking.sentinels]
        seen = {
            (view["port"], view["flags"], view["num-slaves"], view["num-other-sentinels"]) for view in views
        }
        return seen == {(self.primary(), "master", 2, 2)} and len(self.replica_offsets()) == 2

    def _server(self, port, primary):
        text = (DEPLOY / "redis.conf").read_text() + (DEPLOY / "sentinel/redis.conf").read_text()
        text += f"replicaof {HOST} {primary}\n" if port != primary else ""
        return self._configured(f"redis-{port}", text, {"6379": port})

    def _sentinel(self, port, primary):
        text = (DEPLOY / "sentinel/sentinel.conf").read_text()
        return self._configured(f"sentinel-{port}", text, {"6379": primary, "26379": port}, "--sentinel")

    def _configured(self, name, text, ports, *options):
        file = self._folder / name / "redis.conf"
        process = Process(file.parent, [find_server(), file, *options])
        text = re.sub(r"\b2?6379\b", lambda usual: str(ports[usual[0]]), text)
        file.write_text(Template(text).substitute(HOST=HOST, PRIMARY=HOST, PASSWORD=self.password))
        return process

    def _worker(self, number, telegram_url):
        sentinels = ",".join(f"{HOST}:{port}" for port in self.sentinels)
        environment = {name: value for name, value in os.environ.items() if not name.startswith("CODENAMES_")}
        environment |= {
            "CODENAMES_TELEGRAM_TOKEN": TOKEN,
            "CODENAMES_TELEGRAM_API_URL": telegram_url,
            "CODENAMES_REDIS_URL": f"redis+sentinel://:{self.password}@{sentinels}/{NAME}",
            "CODENAMES_PACING": "off",
        }
        command = [Path(sys.executable).with_name("codenames-bot")]
        return Process(self._folder / f"worker-{number}", command, environment)
