services:
  puzzled:
    build: .
    restart: unless-stopped
    ports:
      # This machine only. For a LAN, set PUZZLED_PUBLISH=8080.
      - "${PUZZLED_PUBLISH:-127.0.0.1:8080}:8080"
    volumes:
      - data:/data
    environment:
      # A container's own zone is always UTC, so there is nothing to fall back on.
      PUZZLED_TIMEZONE: ${PUZZLED_TIMEZONE:?put the zone in which the day turns in .env, such as PUZZLED_TIMEZONE=Europe/Madrid}
      # The port above and the health check need this one, whatever .env says.
      PUZZLED_LISTEN: 0.0.0.0:8080
    # Any other setting of docs/hosting.md can go in .env.
    env_file:
      - path: .env
        required: false
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    stop_grace_period: 20s

volumes:
  data:
