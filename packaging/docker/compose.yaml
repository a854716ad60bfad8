# Runs Pullsmith with PostgreSQL. Its settings go in a file called .env beside this one, as docs/install.md shows.
name: pullsmith

services:
  pullsmith:
    image: ${PULLSMITH_IMAGE:?set PULLSMITH_IMAGE in .env to the name of the image}
    user: ${PULLSMITH_USER:-10001:10001}
    restart: unless-stopped
    # With an init process, SIGTERM also works while the program is still starting.
    init: true
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      # The password is kept out of the URL, where some characters would need escaping.
      PULLSMITH_DATABASE: postgres://pullsmith@postgres/pullsmith
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env to a long password of your own}
      PULLSMITH_RCON_PASSWORD:
    ports:
      # Pullsmith speaks plain HTTP, so only a proxy on this machine should reach it.
      - 127.0.0.1:8765:8765
    extra_hosts:
      # This name reaches a Minecraft server that runs outside Docker.
      - host.docker.internal:host-gateway
    volumes:
      - ${PULLSMITH_FOLDER:-content}:/content
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: pullsmith
      POSTGRES_DB: pullsmith
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env to a long password of your own}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # The check uses TCP, because the socket already answers while a new database is being set up.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, pullsmith]
      interval: 5s
      start_period: 60s

volumes:
  content:
  database:
