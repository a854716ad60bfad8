# A tag such as v1.2.3 publishes a release and an image. A run by hand builds and tests both, and publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  CARGO_INCREMENTAL: "0"
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  version:
    runs-on: ubuntu-24.04
    outputs:
      version: ${{ steps.crate.outputs.version }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check the tag against the crate's version
        id: crate
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
          version=$(cargo metadata --locked --no-deps --format-version 1 |
            jq --exit-status --raw-output '.packages[] | select(.name == "pullsmith") | .version')
          if [[ $GITHUB_REF_TYPE == tag && $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but the crate's version is $version."
            exit 1
          fi
          echo "version=$version" >>"$GITHUB_OUTPUT"

  archive:
    name: archive (${{ matrix.platform }})
    needs: version
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, platform: x86_64-linux, format: tar.gz }
          - { runner: ubuntu-24.04-arm, platform: aarch64-linux, format: tar.gz }
          - { runner: windows-2025, platform: x86_64-windows, format: zip }
          - { runner: macos-15, platform: aarch64-macos, format: tar.gz }
          - { runner: macos-15-intel, platform: x86_64-macos, format: tar.gz }
    env:
      VERSION: ${{ needs.version.outputs.version }}
      NAME: pullsmith-${{ needs.version.outputs.version }}-${{ matrix.platform }}
      FORMAT: ${{ matrix.format }}
    steps:
      # The starter content is built into the program, so it must have the same bytes on Windows.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: cargo fetch --locked
      - run: cargo xtask dist
      - name: Try the archive outside the checkout
        run: |
          cp "dist/$NAME.$FORMAT" "$RUNNER_TEMP"
          cd "$RUNNER_TEMP"
          if [[ $FORMAT == zip ]]; then 7z x "$NAME.zip"; else tar -xzf "$NAME.tar.gz"; fi
          printed=$("$NAME/pullsmith" --version)
          test "$printed" = "pullsmith $VERSION"
          "$NAME/pullsmith" init root
          "$NAME/pullsmith" --root root check
      - name: Try it on an old glibc and on musl
        if: runner.os == 'Linux'
        run: |
          for image in debian:11-slim alpine:3.23; do
            docker run --rm --volume "$RUNNER_TEMP/$NAME:/program:ro" "$image" \
              sh -c '/program/pullsmith init /content && /program/pullsmith --root /content check'
          done
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.platform }}
          path: dist/${{ env.NAME }}.${{ matrix.format }}
          if-no-files-found: error

  image:
    name: image (${{ matrix.platform }})
    needs: archive
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, platform: x86_64-linux }
          - { runner: ubuntu-24.04-arm, platform: aarch64-linux }
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          name: ${{ matrix.platform }}
          path: dist
      - run: docker build --file packaging/docker/Dockerfile --build-context archives=dist --tag pullsmith .
      # Compose also proves that the static program can look up the database by its name.
      - name: Start it with PostgreSQL, and stop it
        working-directory: packaging/docker
        run: |
          POSTGRES_PASSWORD=$(openssl rand -hex 24)
          export POSTGRES_PASSWORD PULLSMITH_IMAGE=pullsmith
          trap 'docker compose logs' EXIT
          docker compose up --wait --wait-timeout 180
          docker compose exec -T pullsmith pullsmith status
          docker compose stop
          status=$(docker inspect --format '{{.State.ExitCode}}' "$(docker compose ps --all --quiet pullsmith)")
          test "$status" = 0

  publish:
    if: github.event_name == 'push'
    needs: [version, archive, image]
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
      REPOSITORY: ${{ github.repository }}
      VERSION: ${{ needs.version.outputs.version }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Add the egg, the Compose file and the checksums
        run: |
          jq '(.variables[] | select(.env_variable == "RELEASE_REPOSITORY") | .default_value) = env.REPOSITORY' \
            packaging/pterodactyl/egg-pullsmith.json >dist/egg-pullsmith.json
          cp packaging/docker/compose.yaml dist/
          cd dist
          sha256sum -- pullsmith-* egg-pullsmith.json compose.yaml >SHA256SUMS
      # The image goes first, because pushing it can be repeated and creating a release cannot.
      - name: Publish the image
        run: |
          # A registry refuses capital letters in a name, and a plus sign in a tag.
          image=ghcr.io/${REPOSITORY,,}
          tags=(--tag "$image:${VERSION//+/-}")
          [[ $VERSION == *-* ]] || tags+=(--tag "$image:latest")
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker buildx create --use
          docker buildx build --push --platform linux/amd64,linux/arm64 "${tags[@]}" \
            --file packaging/docker/Dockerfile --build-context archives=dist \
            --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$REPOSITORY" \
            --label "org.opencontainers.image.version=$VERSION" \
            --label "org.opencontainers.image.revision=$GITHUB_SHA" .
      - name: Publish the release
        run: |
          flags=(--repo "$REPOSITORY" --verify-tag --title "Pullsmith $VERSION" --generate-notes)
          [[ $VERSION != *-* ]] || flags+=(--prerelease)
          gh release create "v$VERSION" "${flags[@]}" dist/*
