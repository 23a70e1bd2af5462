# Throwaway PostgreSQL and Redis servers on loopback. Source this from bash, as root.

free_port() {
  python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])'
}

as_postgres() {
  local programs
  programs=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
  (cd / && runuser -u postgres -- "$programs/$1" "${@:2}")
}

# Keeps their files in the folder given, and exports DATABASE_URL and REDIS_URL.
start_services() {
  local password port
  password=$(python3 -c 'import secrets; print(secrets.token_hex(16))')

  chmod o+x "$1"
  postgres_home=$1/postgresql
  install -d -o postgres -m 700 "$postgres_home"
  echo "$password" >"$postgres_home/password"
  chown postgres "$postgres_home/password"
  as_postgres initdb --pgdata "$postgres_home/data" --encoding UTF8 --locale C.UTF-8 --no-sync \
    --auth scram-sha-256 --pwfile "$postgres_home/password" >/dev/null
  port=$(free_port)
  # Tests roll back, so autovacuum would find every table empty, and joins be planned for that.
  as_postgres pg_ctl start --silent --wait --pgdata "$postgres_home/data" --log "$postgres_home/log" \
    --options "-h 127.0.0.1 -p $port -k $postgres_home -c fsync=off -c autovacuum=off"
  export DATABASE_URL=postgresql://postgres:$password@127.0.0.1:$port/postgres

  port=$(free_port)
  redis-server --bind 127.0.0.1 --port "$port" --requirepass "$password" --dir "$1" --save "" \
    >"$1/redis.log" &
  redis_pid=$!
  export REDIS_URL=redis://:$password@127.0.0.1:$port/0
  for _ in {1..100}; do
    REDISCLI_AUTH=$password redis-cli -p "$port" ping &>/dev/null && return
    sleep 0.1
  done
  cat "$1/redis.log" >&2
  return 1
}

stop_services() {
  if [[ ${redis_pid:-} ]]; then
    kill "$redis_pid" && wait "$redis_pid" || true
  fi
  if [[ ${postgres_home:-} ]]; then
    as_postgres pg_ctl stop --silent --mode immediate --pgdata "$postgres_home/data" || true
  fi
}
