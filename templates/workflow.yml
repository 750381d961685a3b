# Checks the router named in routecheck.yaml on four machines, then merges what they found.
# On a pull request, it also shows what the change does to your own plans.
# It runs the copy of routecheck that this project's package-lock.json installs, and never fetches one by name.
# Install that copy from a packed file inside the project, which npm 10, 11 and 12 all accept, and commit the file:
#   npm install --save-dev ./vendor/routecheck-*.tgz
name: routecheck

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      # TOOLCHAIN
      - run: npm ci
      - run: npx --no-install routecheck check --shard ${{ matrix.shard }}/4 --out shards/${{ matrix.shard }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shards
          overwrite: true

  report:
    needs: check
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: npm ci
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: shards
          merge-multiple: true
      - run: npx --no-install routecheck report shards/*/result.json --out reports/latest --format json,junit,sarif,code-scanning,html
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: routecheck-report
          path: reports/latest
          overwrite: true

  # These two gates need your own agents and plans. They start to run once routecheck.yaml names a `fleet` and a `plan`.
  changes:
    if: ${{ github.event_name == 'pull_request' }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    env:
      BASE: ${{ github.event.pull_request.base.sha }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # so that the base is there
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      # TOOLCHAIN
      - run: npm ci
      - name: Look for a fleet and plans
        id: own
        run: |
          if grep -q '^[^#]*fleet:' routecheck.yaml && grep -q '^[^#]*plan:' routecheck.yaml; then
            echo "named=true" >> "$GITHUB_OUTPUT"
          else
            echo "::notice::routecheck.yaml names no fleet and plan, so coverage and diff did not run."
          fi
      - name: Fail if the fleet or the policy loses a plan
        if: ${{ steps.own.outputs.named }}
        run: npx --no-install routecheck coverage --against-rev "$BASE" --out reports/latest/coverage --format md,html
      - name: Fail if the router moves a step # to allow some moves, add --min-agreement 0.95
        if: ${{ !cancelled() && steps.own.outputs.named }}
        run: npx --no-install routecheck diff --against-rev "$BASE" --out reports/latest/diff --format md,html
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && steps.own.outputs.named }}
        with:
          name: routecheck-changes
          path: reports/latest
          overwrite: true
