# Pushing a tag such as v1.0.0 publishes that release, and its site on GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0 && rustup component add clippy rustfmt
      - run: .ci/run

  build:
    runs-on: ubuntu-24.04
    # The package asks for the library versions of the system that built it.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: scripts/release release
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: release

  publish:
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: release
      - run: gh release create "$GITHUB_REF_NAME" release/* --verify-tag --notes "What has changed is in CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
      - run: unzip -q release/teahouse-*-site.zip
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: pages
        uses: actions/deploy-pages@v4
