# NOT YET RUN: this workflow has been linted, but never run on a Mac. See docs/devices.md.
#
# Replays the sample app on a Simulator, without the observer and with it. For your own app, replace
# the step that builds it, and commit the plan and its snapshots instead of passing --update.
name: Simulator

on: workflow_dispatch

permissions:
  contents: read

jobs:
  replay:
    runs-on: macos-15
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4

      - name: Install cydios and Appium
        run: |
          rustup update stable
          scripts/install test
          cargo install --locked --path .
          npm install --global appium@3.9.0
          appium driver install xcuitest@12.13.1

      - name: Build the app for the Simulator
        run: |
          tests/apps/build tests/apps/shop --simulator -o build/Shop.app
          codesign --force --deep --sign - build/Shop.app

      - name: Boot a Simulator and start Appium
        run: |
          # Left to itself, simctl takes the newest runtime, which this Xcode's XCTest may not suit.
          ios=$(xcrun --sdk iphonesimulator --show-sdk-version)
          udid=$(xcrun simctl create 'iPhone 16' 'iPhone 16' "com.apple.CoreSimulator.SimRuntime.iOS-${ios//./-}")
          xcrun simctl bootstatus "$udid" -b
          appium --address 127.0.0.1 --port 4723 > build/appium.log 2>&1 &
          curl --silent --fail --retry 30 --retry-connrefused --retry-delay 1 http://127.0.0.1:4723/status
          echo "DEVICE=http://127.0.0.1:4723?udid=$udid" >> "$GITHUB_ENV"

      - name: Check the set-up
        run: cydios doctor --app build/Shop.app --device "$DEVICE" --device-timeout 120

      - name: Replay
        run: |
          cydios compile build/Shop.app -o build/plan.yaml
          cydios replay build/plan.yaml --app build/Shop.app --device "$DEVICE" --update --skip-unreached
          cydios replay build/plan.yaml --app build/Shop.app --device "$DEVICE" --artifacts build/results

      - name: Replay with the observer
        run: |
          cydios observer -o build/CydiosObserver.dylib
          cydios compile build/Shop.app -o build/observed.yaml
          cydios replay build/observed.yaml --app build/Shop.app --device "$DEVICE" \
            --observer build/CydiosObserver.dylib --update --skip-unreached --artifacts build/results

      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: simulator-results
          path: |
            build/results
            build/appium.log
