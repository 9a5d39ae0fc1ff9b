# Added to compose.yaml, serves the page over HTTPS. Caddy gets the certificate for CODENAMES_DOMAIN.
services:
  bot:
    environment:
      CODENAMES_WEB_LISTEN: 0.0.0.0:8080
      CODENAMES_WEB_URL: https://${CODENAMES_DOMAIN:?Set it to the name that points at this machine}
      CODENAMES_WEBHOOK_LISTEN: 0.0.0.0:8080 # So that a webhook, if there is one, shares the address.

  caddy:
    image: caddy:2
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 16384 # Each open page holds two sockets here.
    logging:
      driver: local
    environment:
      DOMAIN: ${CODENAMES_DOMAIN}
    depends_on: [bot]
    networks: [outside]
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]
    tmpfs: [/config]

volumes:
  caddy:
