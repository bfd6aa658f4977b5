# When a release is published: attaches the extension's zips to it, and publishes the static site on GitHub Pages.
name: Release

on:
  release:
    types: [published]

permissions: {}

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: "20"
      - name: Check that the tag is the extension's version
        run: test "${GITHUB_REF_NAME#v}" = "$(jq -r .version extension/manifest.json)"
      - name: Pack the extension
        run: make extension
      - name: Lint it as Mozilla's store will
        run: |
          npm ci --no-audit --no-fund
          unzip -q dist/liyanna-firefox-*.zip -d build
          npx web-ext lint --no-config-discovery --source-dir build
      - name: Write the site
        run: .venv/bin/liyanna site site
      - uses: actions/upload-artifact@v4
        with:
          name: zips
          path: dist/*.zip
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  zips:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: zips
      - run: gh release upload "$GITHUB_REF_NAME" ./*.zip --clobber --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: build
    if: ${{ !github.event.release.prerelease }}
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
