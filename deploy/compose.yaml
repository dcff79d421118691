# A chain of hospitals: two copies of the service on one PostgreSQL, behind a proxy that speaks TLS.
# See docs/install.md for the variables.
name: claimshield

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["443:443"]
    configs:
      - { source: caddyfile, target: /etc/caddy/Caddyfile }
    volumes:
      - ${TLS_FOLDER:?the folder that holds cert.pem and key.pem}:/tls:ro
    depends_on: [service]

  service:
    build: { context: .., dockerfile: deploy/Dockerfile }
    command: [serve, --data, /data, --host, 0.0.0.0, --behind-proxy, --backup-to, /backups]
    init: true
    restart: unless-stopped
    deploy: { replicas: 2 }
    environment:
      DATABASE_URL: postgres://claimshield:${DATABASE_PASSWORD:?a password of letters and digits}@database/claimshield
      # The database has no port outside Compose's own network on this machine.
      CLAIMSHIELD_ALLOW_INSECURE: database
      HINDSIGHT_URL: ${HINDSIGHT_URL:?the https address of the shared Hindsight}
      HINDSIGHT_API_KEY: ${HINDSIGHT_API_KEY:-}
    # The copies share their keys and the audit log's signed head.
    volumes:
      - data:/data
      - recovery:/recovery
      - ${BACKUP_FOLDER:-backups}:/backups
    depends_on:
      database: { condition: service_healthy }

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: claimshield
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes: ["ledger:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, claimshield]
      interval: 5s

configs:
  caddyfile:
    content: |
      :443 {
        tls /tls/cert.pem /tls/key.pem
        reverse_proxy {
          dynamic a service 8471
          lb_try_duration 5s
        }
      }

volumes:
  backups:
  recovery:
  data:
  ledger:
