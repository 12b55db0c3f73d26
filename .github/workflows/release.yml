# On a tag, builds the command and the wheel for each platform, tries both, and drafts a release.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: ubuntu-24.04, name: linux-x86_64}
          - {os: ubuntu-24.04-arm, name: linux-aarch64}
          - {os: macos-latest, name: macos-aarch64}
          - {os: windows-latest, name: windows-x86_64}
    runs-on: ${{ matrix.os }}
    env:
      NAME: intently-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      # On Linux, both are built in a container with glibc 2.28, so that they run on older systems too.
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          args: --release --out dist
          manylinux: "2_28"
      - name: Build the command on Linux
        if: runner.os == 'Linux'
        run: |
          docker run --rm --volume "$PWD:/io" --workdir /io --user "$(id -u)" \
            --volume "$(rustc --print sysroot):/rust:ro" --env CARGO_HOME=/tmp/cargo \
            "quay.io/pypa/manylinux_2_28_$(uname -m)" \
            sh -c 'PATH="/rust/bin:$PATH" cargo build --locked --release --target-dir built'
      - name: Build the command elsewhere
        if: runner.os != 'Linux'
        run: cargo build --locked --release --target-dir built
      - name: Try the wheel
        run: |
          python -m pip install pytest dist/*.whl
          python -m pytest python/tests
      - name: Try and pack the command
        run: |
          built/release/intently check --strict
          mkdir "$NAME"
          cp README.md LICENSE-* "$NAME"
          cp built/release/intently.exe "$NAME" 2>/dev/null || cp built/release/intently "$NAME"
          mkdir packed
          tar -czf "packed/$NAME.tar.gz" "$NAME"
          cp dist/*.whl packed
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: packed/*

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
