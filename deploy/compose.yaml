# The server behind Caddy, which gets its own TLS certificate. See docs/deploy.md.
name: nextread

services:
  nextread:
    build: ..
    init: true
    restart: unless-stopped
    stop_grace_period: 15s
    command:
      - serve
      - --dir=/data/site
      - --host=0.0.0.0
      - --jobs
      - --feed=${FEED:?the URL of your feed of articles}
      - --set=server.origins=["${SITE:?your site's origin, such as https://news.example}"]
      - --set=server.trustedProxies=["uniquelocal"]
    environment:
      NEXTREAD_API_KEY: ${NEXTREAD_API_KEY:?a long random key}
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?the name of this server, such as recs.news.example}
    ports: ["80:80", "443:443"]
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    volumes:
      - certificates:/data

configs:
  caddyfile:
    content: |
      {$$DOMAIN} {
        respond /metrics 404
        reverse_proxy nextread:8080
      }

volumes:
  data:
  certificates:
