# Tests the game and builds it, after each push. The builds are at the foot of the run's page.
#
# GitHub must be able to get the engine: go.mod has to name a version of it, or a folder inside
# this repository.
name: Test and build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  game:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: go tool cocos test
      - run: go tool cocos build linux
      - run: go tool cocos build windows
      - run: go tool cocos build darwin
      - run: go tool cocos build web
      - uses: actions/upload-artifact@v6
        with:
          name: builds
          if-no-files-found: error
          path: |
            dist/*/*.zip
            dist/*/*.tar.gz
