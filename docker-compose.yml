# Needs POSTGRES_PASSWORD and QUARTERDECK_SECRET_KEY in .env: see docs/hosting.md.
name: quarterdeck

x-app: &app
  build: .
  restart: unless-stopped
  environment:
    DATABASE_URL: postgresql://quarterdeck:${POSTGRES_PASSWORD:?see docs/hosting.md}@postgres:5432/quarterdeck
    REDIS_URL: redis://redis:6379/0
    QUARTERDECK_SECRET_KEY: ${QUARTERDECK_SECRET_KEY:?see docs/hosting.md}
    QUARTERDECK_URL: ${QUARTERDECK_URL:-}
    QUARTERDECK_HOSTS: ${QUARTERDECK_HOSTS:-}
    QUARTERDECK_OPEN_SIGN_UP: ${QUARTERDECK_OPEN_SIGN_UP:-}
    QUARTERDECK_SMTP_URL: ${QUARTERDECK_SMTP_URL:-}
    QUARTERDECK_MAIL_FROM: ${QUARTERDECK_MAIL_FROM:-}
  volumes:
    - data:/data

services:
  web:
    <<: *app
    command: [quarterdeck, serve]
    ports:
      - 127.0.0.1:8000:8000
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 60s

  worker:
    <<: *app
    command: [celery, --app, quarterdeck.celery, worker, --concurrency, "2"]
    # The web service migrates before it reports healthy.
    depends_on:
      web: { condition: service_healthy }

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: quarterdeck
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?see docs/hosting.md}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, quarterdeck]
      interval: 5s

  redis:
    image: redis:7
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  data:
  postgres:
