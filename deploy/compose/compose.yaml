# Three puzzles behind one nginx, each under its own path. See docs/deployment.md.
name: msquare

x-server: &server
  build: ../..
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  # Longer than the shutdown timeout.
  stop_grace_period: 25s

x-upstream: &upstream
  condition: service_healthy

services:
  magic-squares:
    <<: *server
    command: [--puzzle, magic-squares]
  pocket-cube:
    <<: *server
    command: [--puzzle, pocket-cube]
  pancake-9:
    <<: *server
    command: [--puzzle, pancake-9]

  proxy:
    image: nginx:1.30-alpine
    restart: unless-stopped
    ports:
      - "8080:80"
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
    depends_on:
      magic-squares: *upstream
      pocket-cube: *upstream
      pancake-9: *upstream
