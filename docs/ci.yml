name: UI tests

on: pull_request

permissions:
  contents: read

env:
  SCHEME: Shop
  PLAN: plan.yaml

jobs:
  build:
    runs-on: macos-latest
    strategy:
      matrix:
        side: [new, old]
    steps:
      - uses: actions/checkout@v4
        with:
          ref: ${{ matrix.side == 'old' && github.event.pull_request.base.sha || github.sha }}
      - name: Build for the Simulator
        run: |
          xcodebuild -scheme "$SCHEME" -configuration Release -sdk iphonesimulator \
            -derivedDataPath build ARCHS=arm64 CODE_SIGNING_ALLOWED=NO build
          ditto -c -k --keepParent "build/Build/Products/Release-iphonesimulator/$SCHEME.app" app.zip
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.side }}
          path: app.zip

  test:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: builds
      - id: cache
        uses: actions/cache@v4
        with:
          path: ~/.cargo/bin/cydios
          key: cydios-${{ runner.os }}-${{ vars.CYDIOS_REV }}
      - name: Install cydios
        if: steps.cache.outputs.cache-hit != 'true'
        env:
          GIT: ${{ vars.CYDIOS_GIT }}
          REV: ${{ vars.CYDIOS_REV }}
        run: |
          sudo apt-get update && sudo apt-get install -y cmake libclang-dev pkg-config
          rustup update stable
          cargo +stable install --locked --git "$GIT" --rev "$REV" cydios

      # Swift apps need the runtime pack, which is built from Debian's packages.
      - id: pack
        uses: actions/cache@v4
        with:
          path: cydios-runtime.zip
          key: cydios-runtime-${{ vars.CYDIOS_REV }}
      - name: Build the runtime pack
        if: steps.pack.outputs.cache-hit != 'true'
        run: |
          docker run --rm -v ~/.cargo/bin/cydios:/usr/bin/cydios -v "$PWD:/out" debian:13 sh -ec '
            apt-get update && apt-get install -y clang-19 lld-19 make patch python3-pip xz-utils
            cydios runtime build && cydios runtime pack -o /out/cydios-runtime.zip'
      - run: cydios runtime install cydios-runtime.zip

      - name: Say what changed in the app
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.number }}
          # A fork's pull request gets a token that cannot comment.
          MAY_COMMENT: ${{ !github.event.pull_request.head.repo.fork }}
        run: |
          code=0
          cydios diff builds/old/app.zip builds/new/app.zip --format markdown > changes.md || code=$?
          [ "$code" -le 1 ] || exit "$code"
          cat changes.md >> "$GITHUB_STEP_SUMMARY"
          if [ "$code" = 1 ] && [ "$MAY_COMMENT" = true ]; then
            gh pr comment "$NUMBER" --body-file changes.md --edit-last --create-if-none
          fi

      - name: Hold the plan against the build
        if: ${{ !cancelled() }}
        run: cydios check "$PLAN" --app builds/new/app.zip
      - name: See that the plan is up to date
        if: ${{ !cancelled() }}
        run: cydios compile builds/new/app.zip -o "$PLAN" --check
      - name: Replay
        if: ${{ !cancelled() }}
        env:
          SHOP_PASSWORD: ${{ secrets.SHOP_PASSWORD }}
        run: cydios replay "$PLAN" --app builds/new/app.zip --artifacts ui-artifacts
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: ui-artifacts
          path: ui-artifacts
