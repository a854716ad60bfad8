#!/bin/sh
# Runs `pullsmith` with the container's arguments, and fills a new content root before it is first served.
set -eu

if [ "${1-}" = serve ]; then
    root=${PULLSMITH_ROOT:-.}
    # Any of these folders marks a root that is in use, so content that its owner deleted does not come back.
    if [ ! -e "$root/config" ] && [ ! -e "$root/data" ] && [ ! -e "$root/plugins" ] && [ ! -e "$root/state" ]; then
        pullsmith init "$root"
    fi
    # The starter settings listen on loopback, which a published port cannot reach.
    case " $* " in
        *" --listen "* | *" --listen="*) ;;
        *) set -- "$@" --listen 0.0.0.0:8765 ;;
    esac
fi

# The program replaces this shell, so that it gets the SIGTERM of `docker stop`.
exec pullsmith "$@"
