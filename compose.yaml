services:
  liyanna:
    build: .
    restart: unless-stopped
    # Only this machine can connect. deploy/nginx.conf makes it public, over HTTPS.
    ports: ["127.0.0.1:8000:8000"]
    env_file:
      - path: .env
        required: false
    environment:
      LIYANNA_WORKERS: ${LIYANNA_WORKERS:-2}
      # The host's nginx reaches the container from the network's gateway.
      LIYANNA_TRUSTED_PROXIES: ${LIYANNA_TRUSTED_PROXIES:-172.30.80.1}
    read_only: true
    tmpfs: [/tmp]
    volumes: ["kernels:/var/cache/liyanna"]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: 850m
    ulimits:
      core: 0
    stop_grace_period: 40s
    logging:
      driver: local

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.80.0/24
          gateway: 172.30.80.1

volumes:
  kernels:
