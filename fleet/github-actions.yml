# Copy this to .github/workflows/. It builds once, runs four shards on GPU runners and reports.
name: hip-cts

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  build:
    runs-on: [self-hosted, linux]
    steps:
      - uses: actions/checkout@v4
      - name: Build and pack
        env:
          GPU_TARGETS: gfx90a
        run: |
          scripts/setup amd
          cmake --preset amd
          cmake --build --preset amd
          cpack --config build/amd/CPackConfig.cmake -B package
      - uses: actions/upload-artifact@v4
        with:
          name: suite
          path: package/*.tar.gz

  shard:
    needs: build
    runs-on: [self-hosted, linux] # Add the label of your GPU runners.
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: suite
          path: ${{ runner.temp }}
      - name: Run one shard
        working-directory: ${{ runner.temp }}
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        run: |
          mkdir suite
          tar -xf hip-cts-*.tar.gz -C suite --strip-components=1
          suite/bin/hip-cts-resources 4 > gpus.json
          suite/bin/hip-cts-shard "$SHARD" "$SHARDS" results -j "$(nproc)" \
            --resource-spec-file "$PWD/gpus.json"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: results-${{ matrix.shard }}
          path: ${{ runner.temp }}/results

  report:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: [self-hosted, linux]
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: ${{ runner.temp }}
      - name: Summarise
        working-directory: ${{ runner.temp }}
        run: |
          tar -xf suite/hip-cts-*.tar.gz -C suite --strip-components=1
          suite/bin/hip-cts-report summary results-* --html report.html
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report
          path: ${{ runner.temp }}/report.html
