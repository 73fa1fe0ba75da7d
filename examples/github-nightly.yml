# A nightly abide campaign in four shards. Copy this file to .github/workflows/, put the campaign
# in abide.yaml, and set the repository variables ABIDE_REPOSITORY (owner/name) and ABIDE_REF.
name: abide

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

# Each night starts from the one before.
concurrency: abide

env:
  CAMPAIGN: abide.yaml

jobs:
  fuzz:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 120 # well above the campaign's time
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.ABIDE_REPOSITORY }}
          ref: ${{ vars.ABIDE_REF }}
          path: abide
      # Build or install the compilers under test here, and the same ones in the merge job.
      - run: abide/scripts/setup
      # All shards start from the same corpus, and the merge job gathers what they add to it.
      - uses: actions/cache/restore@v4
        with:
          path: state
          key: abide-state-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: abide-state-
      # The run's number is a fresh seed that all shards share. Status 1 and 3 are for the merge
      # job to judge.
      - name: Fuzz
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        run: |
          mkdir -p state/engine shard
          mv state/engine shard/
          status=0
          abide/build/abide fuzz --config "$CAMPAIGN" --seed "$GITHUB_RUN_ID" --shard "$SHARD" \
            --corpus shard/engine --out shard || status=$?
          case $status in 0 | 1 | 3) ;; *) exit "$status" ;; esac
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shard
          overwrite: true
          retention-days: 3

  merge:
    needs: fuzz
    if: ${{ !cancelled() }} # a missing shard is named in the report
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.ABIDE_REPOSITORY }}
          ref: ${{ vars.ABIDE_REF }}
          path: abide
      - run: abide/scripts/setup
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - uses: actions/cache/restore@v4
        with:
          path: state
          key: abide-state-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: abide-state-
      - name: Gather the engine's corpus
        run: |
          mkdir -p shards state
          find shards -mindepth 2 -maxdepth 2 -name engine -exec cp -R {} state/ \;
      - name: Merge, replay and compare
        run: abide/scripts/nightly --config "$CAMPAIGN" --state state --out night --merge shards/*
      # The steps below also follow a red night.
      - uses: actions/cache/save@v4
        if: ${{ !cancelled() }}
        with:
          path: state
          key: abide-state-${{ github.run_id }}-${{ github.run_attempt }}
      - name: Summary
        if: ${{ !cancelled() && hashFiles('night/summary.md') != '' }}
        run: cat night/summary.md >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: night
          path: |
            night
            state
          overwrite: true
