# Added to compose.yaml, hands the webhook's port to a TLS proxy on the host.
services:
  bot:
    environment:
      CODENAMES_WEBHOOK_LISTEN: 0.0.0.0:8443
    ports: ["127.0.0.1:8443:8443"]
