services:
  puzzled:
    build: .
    restart: unless-stopped
    ports:
      # This machine only. For a LAN, set PUZZLED_PUBLISH=8080.
      - "${PUZZLED_PUBLISH:-127.0.0.1:8080}:8080"
    volumes:
      - data:/data
    # Any setting of docs/hosting.md can go in .env.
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
