# From the repository's root: docker build -f deploy/Dockerfile .
FROM python:3.11-slim-bookworm AS build
WORKDIR /src
COPY deploy/requirements.txt ./
RUN python -m venv /opt/codenames \
    && /opt/codenames/bin/pip install --no-cache-dir --require-hashes -r requirements.txt
COPY . .
RUN /opt/codenames/bin/pip install --no-cache-dir --no-deps .

# The image has no Redis, so it needs CODENAMES_REDIS_URL.
FROM python:3.11-slim-bookworm
# The fonts and FriBiDi are for boards in other scripts. Debian keeps no old versions to pin.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install -y --no-install-recommends fontconfig libfribidi0 \
        fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin codenames \
    && install -d -o codenames -g codenames -m 700 /backups
COPY --from=build /opt/codenames /opt/codenames
COPY deploy/healthcheck.py /opt/codenames/
ENV PATH=/opt/codenames/bin:$PATH \
    CODENAMES_MONITOR_LISTEN=9090
USER 10001:10001
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["python", "/opt/codenames/healthcheck.py"]
ENTRYPOINT ["codenames-bot"]
