# Publishes the phone page from your fork. First enable Actions there, and set Settings > Pages > Source to "GitHub Actions".
# Read docs/phone-page.md before you run it: the page is then public.
name: Publish the phone page

on:
  workflow_dispatch:
    inputs:
      languages:
        description: Language codes with spaces between, the daily's first. Leave it empty for all.
      title:
        description: The page's name. Leave it empty for the usual one.

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: page

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install .
      - name: Write the page
        env:
          LANGUAGES: ${{ inputs.languages }}
          TITLE: ${{ inputs.title }}
        run: |
          options=()
          for code in $LANGUAGES; do options+=(--lang "$code"); done
          if [ -n "$TITLE" ]; then options+=("--title=$TITLE"); fi
          wordle page site "${options[@]}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: publish
        uses: actions/deploy-pages@v5
