services:
  puzzled:
    build: .
    restart: unless-stopped
    ports:
      # This machine only. For a LAN, set PUZZLED_PUBLISH=8080.
      - "${PUZZLED_PUBLISH:-127.0.0.1:8080}:8080"
    volumes:
      - data:/data
    # Taken from your shell or from .env. See docs/hosting.md for the rest.
    environment:
      PUZZLED_TIMEZONE: ${PUZZLED_TIMEZONE:-}
      PUZZLED_SITE_NAME: ${PUZZLED_SITE_NAME:-}
      PUZZLED_PUBLIC_URL: ${PUZZLED_PUBLIC_URL:-}
      PUZZLED_TRUSTED_PROXIES: ${PUZZLED_TRUSTED_PROXIES:-}
      PUZZLED_MEMBERS_ONLY: ${PUZZLED_MEMBERS_ONLY:-}
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    stop_grace_period: 20s

volumes:
  data:
