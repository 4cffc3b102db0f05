services:
  dw2bot:
    build: .
    # Compose fills these in from .env. The database stays on the volume, whatever that file says.
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Copy .env.example to .env and put the token in it}
      SHARD_COUNT: ${SHARD_COUNT:-}
      SHARD_IDS: ${SHARD_IDS:-}
    volumes:
      - data:/data
    # Docker's own back-off is too short to spare Discord's daily logins, so the bot adds its own.
    restart: unless-stopped
    init: true
    # Commands in progress get eight seconds, and then the database is closed.
    stop_grace_period: 20s
    logging:
      driver: local # It rotates, which the default does not.

volumes:
  data:
