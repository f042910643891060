# Publishes the site. In the repository's settings, under Pages, choose "GitHub Actions" as the source.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: pip install --constraint constraints.txt ".[site]"
      - name: Build the site, with the notebooks in class/ if there is such a folder
        shell: bash # which fails if the build does, despite the pipe
        run: |
          if [ -d class ]; then set -- --notebooks class; fi
          # The run's own page then shows what was published and what was left out, or why the build stopped.
          echo '```' >> "$GITHUB_STEP_SUMMARY"
          sheepwidgets site "$RUNNER_TEMP/site" "$@" 2>&1 | tee -a "$GITHUB_STEP_SUMMARY"
      - name: Offer the site as a zip, for any other host
        uses: actions/upload-artifact@v4
        with:
          name: site
          path: ${{ runner.temp }}/site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
