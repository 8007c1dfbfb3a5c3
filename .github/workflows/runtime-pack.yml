# NOT YET RUN: this workflow has been linted, but never run on GitHub.
#
# Builds the runtime pack and adds it to a release, so that a Mac or a CI job needs only
# `cydios runtime install`. See docs/swift.md.
name: Runtime pack

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  pack:
    runs-on: ubuntu-latest
    # The pack is built from Debian's packages.
    container: rust:1-trixie
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4

      - name: Build cydios and the pack
        run: |
          scripts/install pack
          cargo install --locked --path .
          cydios runtime build
          cydios runtime pack -o cydios-runtime.zip

      - name: See that the file runs the Swift sample on a machine with nothing else
        run: |
          export XDG_CACHE_HOME="$RUNNER_TEMP/cache"
          cydios runtime install cydios-runtime.zip
          cydios replay plans/recipes.yaml --app tests/apps/Recipes.ipa

      - name: Add it to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          apt-get install -qq gh
          gh release upload "$GITHUB_REF_NAME" cydios-runtime.zip --repo "$GITHUB_REPOSITORY"
