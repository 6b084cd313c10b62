# A tag such as v0.2.0 makes the downloads and publishes the page. The work is in release/, where it can be run anywhere.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: web/build site && target/release/sicpas site -o sicpas.html
      - run: editors/vscode/test && cp editors/vscode/sicpas.vsix .
      - uses: actions/upload-artifact@v4
        with: { name: dist, path: web/dist }
      - uses: actions/upload-artifact@v4
        with:
          name: download-page
          path: |
            sicpas.html
            sicpas.vsix
      - uses: actions/upload-pages-artifact@v3
        with: { path: site }

  build:
    needs: page
    strategy:
      matrix:
        include:
          # The oldest runner, for the oldest C library.
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-22.04 }
          - { target: x86_64-pc-windows-gnu, runner: ubuntu-latest, packages: gcc-mingw-w64-x86-64 }
          - { target: aarch64-apple-darwin, runner: macos-latest }
          - { target: x86_64-apple-darwin, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: dist, path: web/dist }
      - if: matrix.packages
        run: sudo apt-get update && sudo apt-get install -y ${{ matrix.packages }}
      - run: rustup update stable && rustup target add ${{ matrix.target }}
      - run: release/archive ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with: { name: "download-${{ matrix.target }}", path: target/downloads }

  try:
    needs: build
    strategy:
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-latest }
          - { target: x86_64-pc-windows-gnu, runner: windows-latest }
          - { target: aarch64-apple-darwin, runner: macos-latest }
          - { target: x86_64-apple-darwin, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: "download-${{ matrix.target }}", path: downloads }
      - run: release/try downloads/*

  publish:
    needs: try
    runs-on: ubuntu-latest
    environment: github-pages
    permissions: { contents: write, pages: write, id-token: write }
    steps:
      - uses: actions/download-artifact@v4
        with: { pattern: "download-*", path: downloads, merge-multiple: true }
      - run: cd downloads && sha256sum -- * > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --repo "$GITHUB_REPOSITORY" --notes "CHANGELOG.md says what is new."
        env: { GH_TOKEN: "${{ github.token }}" }
      - uses: actions/deploy-pages@v4
