"""What is done to the cluster while the games are played."""

import resource
import time

from tests.chaos.processes import Broken, until

MEMORY_SPELL = 8  # Seconds. Twice a lease, so that every lease runs out in it.


def plan(kills, random):
    of_redis = kills // 3
    faults = [kill_redis] * of_redis + [kill_worker] * (kills - of_redis)
    random.shuffle(faults)
    for quarter, fault in enumerate((fill_memory, fail_over, fill_disk), 1):
        faults.insert(len(faults) * quarter // 4, fault)
    return faults


def serving(cluster):
    return [worker for worker in cluster.workers if worker.has_said("Serving as")]


def kill_worker(cluster, random):
    random.choice(until(lambda: serving(cluster), "a worker to serve")).crash_and_restart()


def kill_redis(cluster, random):
    cluster.servers[cluster.primary()].crash_and_restart()


def fill_memory(cluster, random):
    redis = cluster.redis_at(cluster.primary())
    redis.config_set("maxmemory", redis.info("memory")["used_memory_dataset"] // 2)
    time.sleep(MEMORY_SPELL)
    until(lambda: "errorstat_OOM" in redis.info("errorstats"), "Redis to refuse a write")
    redis.config_set("maxmemory", 0)


def fill_disk(cluster, random):
    """A write is cut short. Redis exits rather than confirm it, and is started again with room."""
    server = cluster.servers[cluster.primary()]
    newest = max(server.folder.glob("appendonlydir/*.incr.aof"), key=lambda file: file.stat().st_mtime)
    limit = newest.stat().st_size + random.randrange(1, 2000)
    resource.prlimit(server.running.pid, resource.RLIMIT_FSIZE, (limit, limit))
    until(lambda: server.running.poll() is not None, "the disk to fill")
    if server.running.returncode != 1:
        raise Broken(f"with a full disk, Redis ended with status {server.running.returncode}")
    server.start()


def fail_over(cluster, random):
    """The primary dies in mid-play, at a moment when the replicas have all that it has confirmed."""
    until(cluster.is_whole, "both replicas")
    old = cluster.primary()
    redis = cluster.redis_at(old)
    redis.client_pause(60_000, all=False)
    written = redis.info("replication")["master_repl_offset"]
    until(lambda: sum(at >= written for at in cluster.replica_offsets()) == 2, "the replicas to catch up")
    cluster.servers[old].kill()
    until(lambda: cluster.primary() != old and cluster.replica_offsets(), "a new primary with a replica")
    cluster.servers[old].start()
    until(cluster.is_whole, "the old primary to become a replica")
