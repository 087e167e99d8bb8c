name: Release binaries

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64, program: hanoi }
          - { os: macos-latest, name: macos-arm64, program: hanoi }
          - { os: windows-latest, name: windows-x86_64, program: hanoi.exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal
      - run: cargo +1.95 build --locked --release
      - name: Try it, and pack it with its licences
        run: |
          mkdir pack
          cp target/release/${{ matrix.program }} README.md LICENSE-* pack
          pack/${{ matrix.program }} export 3 -o "$RUNNER_TEMP/lesson.gif"
          pack/${{ matrix.program }} solve 3 | pack/${{ matrix.program }} check 3 -
          tar -czf hanoi-${{ matrix.name }}.tar.gz -C pack .
      - uses: actions/upload-artifact@v4
        with:
          name: hanoi-${{ matrix.name }}
          path: hanoi-${{ matrix.name }}.tar.gz
