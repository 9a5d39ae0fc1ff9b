# The bot and a durable Redis, and signal-cli with `--profile signal`. No port is published.
name: codenames

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits:
    nofile: 16384 # Docker 29 allows 1,024, and each open page holds a socket.
  logging:
    driver: local # It rotates its files.

services:
  bot:
    <<: *confined
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      CODENAMES_REDIS_URL: redis://redis:6379/0
      # CODENAMES_CONTACT: "host@example.org" # How players reach you. It can also go in .env.
    depends_on:
      redis:
        condition: service_healthy
    networks: [outside, store, signal]
    volumes: ["backups:/backups"]
    tmpfs: [/tmp]
    stop_grace_period: 30s # The bot takes up to 20 s to stop.

  redis:
    <<: *confined
    image: redis:8
    user: redis
    # No password: only the bot shares its network.
    command: [redis-server, /etc/redis.conf, --dir, /data, --bind, 0.0.0.0, --protected-mode, "no"]
    networks: [store]
    volumes: ["./redis.conf:/etc/redis.conf:ro", "redis:/data"]
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      start_period: 2m
    stop_grace_period: 30s

  signal:
    <<: *confined
    profiles: [signal]
    platform: linux/amd64 # signal-cli's release has libsignal for x86-64 only.
    build:
      context: .
      dockerfile: signal-cli.Dockerfile
    # In its default receive mode, it discards what arrives while the bot is away.
    # It checks the Host header of requests, so it listens under the name that the bot calls.
    command: >-
      --trust-new-identities always
      daemon --http signal:8080 --receive-mode=manual --no-receive-stdout
    networks: [signal]
    volumes: ["signal:/var/lib/signal-cli"]
    tmpfs: ["/tmp:exec"] # It unpacks its native libraries there.

networks:
  outside:
  store:
    internal: true
  signal: # The daemon has no authentication, so only the bot joins it. It must reach Signal's servers.

volumes:
  backups:
  redis:
  signal:
