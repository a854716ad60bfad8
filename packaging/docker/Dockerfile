# Build this from the top of the checkout: docker build --file packaging/docker/Dockerfile --tag pullsmith .

FROM rust:1.95-trixie AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry,sharing=locked \
    --mount=type=cache,target=/source/target,sharing=locked \
    cargo fetch --locked && cargo xtask dist

# A release replaces this stage with `--build-context archives=dist`, so its image holds the program that was tested.
FROM scratch AS archives
COPY --from=build /source/dist/ /

# This stage runs on the builder's own processor and the last one runs nothing, so a release needs no emulator.
FROM --platform=$BUILDPLATFORM alpine:3.23 AS unpack
ARG TARGETARCH
RUN --mount=from=archives,target=/archives \
    case "$TARGETARCH" in amd64) arch=x86_64 ;; arm64) arch=aarch64 ;; *) exit 1 ;; esac \
    && mkdir /unpacked /empty \
    && tar -xzf /archives/pullsmith-*-"$arch"-linux.tar.gz -C /unpacked --strip-components 1

# The program is static. Alpine is here for the entrypoint's shell and the health check's wget.
FROM alpine:3.23
LABEL org.opencontainers.image.title="Pullsmith" \
      org.opencontainers.image.description="Booster packs and gacha banners for Minecraft and Cobblemon servers"
COPY --from=unpack /unpacked/pullsmith /usr/local/bin/
COPY --from=unpack /unpacked/LICENSE-* /unpacked/THIRD-PARTY-NOTICES.txt /usr/share/doc/pullsmith/
COPY --from=unpack --chown=10001:10001 /empty /content
COPY --chmod=755 packaging/docker/entrypoint.sh /usr/local/bin/
USER 10001:10001
ENV PULLSMITH_ROOT=/content
WORKDIR /content
VOLUME /content
EXPOSE 8765
# This route fails while no revision is live or the ledger cannot be used, which /healthz would not show.
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD ["wget", "-q", "-Y", "off", "-O", "/dev/null", "http://127.0.0.1:8765/readyz"]
ENTRYPOINT ["entrypoint.sh"]
CMD ["serve"]
